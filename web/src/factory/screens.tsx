/** The screens, with their styles, art and words. */
import "./art/art.css";
import "./floor/floor.css";
import "./table/table.css";
import "./table/overview.css";
import "./editor/editor.css";
import "./editor/phone.css";
import "./learn/learn.css";
import "./best/best.css";
import "./motion/motion.css";
import type { ComponentType } from "preact";
import { addMessages } from "../shell/language";
import type { PageName } from ".";
import type { Box } from "./box";
import { BOXES } from "./boxes";
import { Learn } from "./learn/Learn";
import { Rules } from "./learn/Rules";
import { soloPages } from "./solo/pages";
import { withNewDeal } from "./solo/withNewDeal";
import { Ending } from "./table/Ending";
import { OptionsForm } from "./table/OptionsForm";
import { Overview } from "./table/Overview";
import { Play } from "./table/Play";
import type { GameId } from "./types";
import { inBox } from "./useBox";

addMessages(
  import.meta.glob<string>(
    [
      "./*/locales/*.ftl",
      "../../../src/dayjob/factory/locales/*/{drawing,faults,machines,fun-machines}.ftl",
    ],
    { query: "?raw", import: "default", eager: true },
  ),
);

async function pageOf(name: PageName): Promise<ComponentType> {
  if (name === "puzzles") return (await import("./puzzles/PuzzlesPage")).PuzzlesPage;
  return name === "board" ? (await import("./board/BoardPage")).BoardPage : soloPages[name];
}

export function screensOf(id: GameId) {
  const box = BOXES.find((each) => each.id === id) as Box;
  return {
    OptionsForm: inBox(box, OptionsForm),
    Play: inBox(box, Play),
    Overview: inBox(box, Overview),
    Ending: inBox(box, withNewDeal(Ending)),
    Learn: inBox(box, Learn),
    Rules: inBox(box, Rules),
    page: async (name: PageName) => inBox(box, await pageOf(name)),
  };
}

export type Screens = ReturnType<typeof screensOf>;
