/** Factory Funner's screens and words, as the shell wants them. */
import "./art/art.css";
import "./floor/floor.css";
import "./table/table.css";
import "./editor/editor.css";
import "./learn/learn.css";
import "./best/best.css";
import type { GameClient } from "../shell/game";
import { lazyPage } from "./board/lazyPage";
import { Figure } from "./floor/Figure";
import { COVER } from "./learn/exhibits";
import { Learn } from "./learn/Learn";
import { Rules } from "./learn/Rules";
import { soloPages } from "./solo/pages";
import { Ending } from "./table/Ending";
import { OptionsForm } from "./table/OptionsForm";
import { Overview } from "./table/Overview";
import { Play } from "./table/Play";

export const factoryFunner: GameClient = {
  id: "factory-funner",
  soloBots: [],
  messages: import.meta.glob<string>(
    ["./**/locales/*.ftl", "../../../src/dayjob/factory/locales/*/{faults,machines}.ftl"],
    { query: "?raw", import: "default", eager: true },
  ),
  Cover: () => <Figure {...COVER} label="" />,
  OptionsForm,
  Play,
  Overview,
  Ending,
  Learn,
  Rules,
  pages: {
    ...soloPages,
    puzzles: lazyPage(() => import("./puzzles/PuzzlesPage").then((page) => page.PuzzlesPage)),
    board: lazyPage(() => import("./board/BoardPage").then((page) => page.BoardPage)),
  },
};
