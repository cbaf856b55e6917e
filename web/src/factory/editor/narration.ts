/** What an edit and its verdict sound like. */
import { signed, t } from "../../shell/language";
import { faultCells, openingsWords, placeWords, type Scene } from "../floor/spoken";
import { except, isPipe } from "../layout";
import type { Fault, Piece } from "../types";
import { listed, sentences } from "../words";

const MOST_FAULTS_TOLD = 2;

/** A lone piece is told in full, and a run of pipes by its cells. */
export function editWords(scene: Scene, before: Piece[]): string {
  const { box, pieces } = scene.layout;
  const added = except(pieces, before);
  const isSame = (a: Piece, b: Piece) =>
    a.kind === "machine"
      ? b.kind === "machine" && a.id === b.id
      : a.kind === b.kind && a.at === b.at;
  const gone = except(before, pieces).filter((old) => !added.some((each) => isSame(old, each)));
  const told = (some: Piece[]) => {
    const cells = [...new Set(some.filter(isPipe).map(({ at }) => at))];
    const pipes = cells.length
      ? [t("say-pipes", { count: cells.length, cells: listed(cells) })]
      : [];
    return [...some.filter((each) => !isPipe(each)).map((each) => placeWords(box, each)), ...pipes];
  };
  const [only] = added;
  const isDetailed = only && added.length === 1 && only.kind !== "supply";
  return sentences([
    ...told(added),
    ...(isDetailed ? openingsWords(scene, only) : []),
    gone.length ? t("say-removed", { pieces: listed(told(gone)) }) : "",
  ]);
}

export function faultWords(fault: Fault): string {
  const [text, cells] = [t(fault.reason, fault.args), faultCells(fault)];
  return cells.length ? t("say-fault-at", { fault: text, cells: listed(cells) }) : text;
}

/** The whole verdict. There is no gain where no round is played. */
export function verdictWords(faults: Fault[], gain: number | undefined): string {
  const state = faults.length ? t("fault-count", { count: faults.length }) : t("verdict-legal");
  const sum = gain === undefined ? "" : `${t("bill-gain")} ${signed(gain)}`;
  return sentences([state, ...faults.map(faultWords), sum]);
}

/** How many faults there are, and the first of the new ones. An edit tells its own open ends. */
export function faultNews(faults: Fault[], earlier: Fault[] | undefined): string {
  const known = new Set(earlier?.map(faultWords));
  const worthTelling = faults.filter(({ code }) => code !== "open-end" || faults.length === 1);
  const told = worthTelling.map(faultWords).filter((words) => !known.has(words));
  if (!told.length && faults.length === earlier?.length) return "";
  return sentences([
    t("fault-count", { count: faults.length }),
    ...told.slice(0, MOST_FAULTS_TOLD),
  ]);
}
