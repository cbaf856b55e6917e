/** The solo player's own pages. */
import "./solo.css";
import "../own/own.css";
import { FloorPage } from "../own/FloorPage";
import { FloorsPage } from "../own/FloorsPage";
import { BotsPage } from "./BotsPage";
import { DailyPage } from "./DailyPage";
import { DealPage } from "./DealPage";
import { LadderPage } from "./LadderPage";

export const soloPages = {
  bots: BotsPage,
  daily: DailyPage,
  ladder: LadderPage,
  deal: DealPage,
  floors: FloorsPage,
  floor: FloorPage,
};
