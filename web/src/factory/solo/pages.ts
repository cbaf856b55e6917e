/** The solo player's own pages. */
import type { ComponentType } from "preact";

export const soloPages: Record<string, ComponentType> = {};
