/** The solo player's own pages. */
import "./solo.css";
import { BotsPage } from "./BotsPage";
import { DailyPage } from "./DailyPage";
import { DealPage } from "./DealPage";
import { LadderPage } from "./LadderPage";

export const soloPages = {
  bots: BotsPage,
  daily: DailyPage,
  ladder: LadderPage,
  deal: DealPage,
};
