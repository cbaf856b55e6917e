/** The screens, with their styles and words. */
import "./office/office.css";
import "./table/scores.css";
import "./table/projects.css";
import "./table/memos.css";
import "./table/room.css";
import "./story/stage.css";
import "./table/decision.css";
import "./table/ending.css";
import "./table/desk.css";
import "./learn/learn.css";
import { addMessages } from "../shell/language";

addMessages(
  import.meta.glob<string>(
    ["./locales/lazy/*.ftl", "../../../src/dayjob/dilbert/locales/*/who.ftl"],
    {
      query: "?raw",
      import: "default",
      eager: true,
    },
  ),
);

export { Learn } from "./learn/Lesson";
export { Rules } from "./learn/Rules";
export { Ending } from "./table/Ending";
export { Overview } from "./table/Overview";
export { Play } from "./table/Play";
