/** The solo player's own pages. */
import "./solo.css";
import type { ComponentType } from "preact";
import { DailyPage } from "./DailyPage";
import { DealPage } from "./DealPage";
import { LadderPage } from "./LadderPage";

export const soloPages: Record<string, ComponentType> = {
  daily: DailyPage,
  ladder: LadderPage,
  deal: DealPage,
};
