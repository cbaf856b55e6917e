/** The solo player's own pages. */
import "./solo.css";
import type { ComponentType } from "preact";
import { BotsPage } from "./BotsPage";
import { DailyPage } from "./DailyPage";
import { DealPage } from "./DealPage";
import { LadderPage } from "./LadderPage";

export const soloPages: Record<string, ComponentType> = {
  bots: BotsPage,
  daily: DailyPage,
  ladder: LadderPage,
  deal: DealPage,
};
