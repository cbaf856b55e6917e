/** Dilbert's screens and words, as the shell wants them. */
import "./art/art.css";
import "./office/office.css";
import "./table/track.css";
import "./table/projects.css";
import "./table/log.css";
import "./table/memos.css";
import "./table/room.css";
import "./table/decision.css";
import "./table/ending.css";
import "./table/desk.css";
import "./learn/learn.css";
import type { GameClient } from "../shell/game";
import { Cover } from "./learn/Cover";
import { Learn } from "./learn/Guide";
import { Rules } from "./learn/Rules";
import { Ending } from "./table/Ending";
import { OptionsForm } from "./table/OptionsForm";
import { Overview } from "./table/Overview";
import { Play } from "./table/Play";

export const dilbert: GameClient = {
  id: "dilbert",
  soloBots: ["medium", "easy", "medium"],
  messages: import.meta.glob<string>(
    ["./locales/*.ftl", "../../../src/dayjob/dilbert/locales/*/who.ftl"],
    {
      query: "?raw",
      import: "default",
      eager: true,
    },
  ),
  Cover,
  OptionsForm,
  Play,
  Overview,
  Ending,
  Learn,
  Rules,
};
