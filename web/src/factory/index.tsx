/** A factory game's screens and words, as the shell wants them. */
import "./art/art.css";
import "./floor/floor.css";
import "./table/table.css";
import "./editor/editor.css";
import "./learn/learn.css";
import "./best/best.css";
import type { GameClient } from "../shell/game";
import { lazyPage } from "../shell/lazy";
import type { Box } from "./box";
import { Figure } from "./floor/Figure";
import { Learn } from "./learn/Learn";
import { PRIMERS } from "./learn/primers";
import { Rules } from "./learn/Rules";
import { soloPages } from "./solo/pages";
import { withNewDeal } from "./solo/withNewDeal";
import { Ending } from "./table/Ending";
import { OptionsForm } from "./table/OptionsForm";
import { Overview } from "./table/Overview";
import { Play } from "./table/Play";
import { inBox } from "./useBox";
import { floorName } from "./words";

const messages = import.meta.glob<string>(
  [
    "./**/locales/*.ftl",
    "../../../src/dayjob/factory/locales/*/{drawing,faults,machines,fun-machines}.ftl",
  ],
  { query: "?raw", import: "default", eager: true },
);

export function factoryClient(box: Box): GameClient {
  const pages = {
    ...soloPages,
    puzzles: lazyPage(() => import("./puzzles/PuzzlesPage").then((page) => page.PuzzlesPage)),
    board: lazyPage(() => import("./board/BoardPage").then((page) => page.BoardPage)),
  };
  return {
    id: box.id,
    soloBots: [],
    messages,
    roleName: floorName,
    forFriends: ({ edition }) => ({ edition }),
    Cover: inBox(box, () => <Figure {...PRIMERS[box.id].cover} label="" />),
    OptionsForm: inBox(box, OptionsForm),
    Play: inBox(box, Play),
    Overview: inBox(box, Overview),
    Ending: inBox(box, withNewDeal(Ending)),
    Learn: inBox(box, Learn),
    Rules: inBox(box, Rules),
    pages: Object.fromEntries(
      Object.entries(pages).map(([name, Page]) => [name, inBox(box, Page)]),
    ),
  };
}
