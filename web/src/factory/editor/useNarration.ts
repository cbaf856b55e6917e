/** Announces each edit once, with what it changed in the verdict, and the tool in hand. */
import { useEffect, useRef } from "preact/hooks";
import { announce, useAnnouncement } from "../../shell/announcer";
import { t } from "../../shell/language";
import { heldWords, openingsWords, placeWords, type Scene } from "../floor/spoken";
import { pieceKey } from "../layout";
import type { Fault, Piece } from "../types";
import { sentences } from "../words";
import { snagWords } from "./Hint";
import { editWords, faultNews, verdictWords } from "./narration";
import type { Workbench } from "./workbench";

/** The verdict on the floor as it stands. Absent while that is not known, or a stroke goes on. */
type Ruling = { faults: Fault[]; gain: number | undefined } | "overdue" | undefined;

export function useNarration(bench: Workbench, scene: Scene, ruling: Ruling, isDrawing: boolean) {
  const { box, pieces, selected } = bench;
  const told = useRef<{ pieces: Piece[]; faults?: Fault[]; verdict?: string }>({ pieces });

  useEffect(() => {
    const last = told.current;
    if (!ruling) return;
    if (ruling === "overdue") {
      const verdict = t("verdict-waiting");
      announce(sentences([editWords(scene, last.pieces), last.verdict === verdict ? "" : verdict]));
      told.current = { pieces, verdict };
      return;
    }
    const { faults, gain } = ruling;
    const verdict = faults.length ? faultNews(faults, last.faults) : verdictWords([], gain);
    const isNews = last.pieces !== pieces || last.verdict === t("verdict-waiting");
    if (isNews) announce(sentences([editWords(scene, last.pieces), verdict]));
    told.current = { pieces, faults };
  }, [pieces, typeof ruling]);

  const isOnlySelected = selected && told.current.pieces === pieces && !bench.armed.value;
  useEffect(() => {
    if (!isOnlySelected) return;
    const openings = selected.kind === "pipe" ? openingsWords(scene, selected) : [];
    announce(sentences([t("say-selected", { piece: placeWords(box, selected) }), ...openings]));
  }, [selected && pieceKey(selected)]);

  const atRest = useRef(pieces);
  const armed = bench.armed.value;
  useAnnouncement(armed && t("say-held", { piece: heldWords(box, armed) }));
  useAnnouncement(bench.snag.value && snagWords(bench));
  useAnnouncement(isDrawing && t("say-drawing"));
  const isIdle = !isDrawing && !armed;
  const hasDoneNothing = isIdle && pieces === atRest.current && !bench.erasing.value;
  useChange(hasDoneNothing ? t("say-let-go") : "", isIdle);
  if (isIdle) atRest.current = pieces;
  useChange(bench.erasing.value ? t("say-eraser-on") : t("say-eraser-off"), bench.erasing.value);
  useChange(bench.isMachinePlaced ? "" : heldWords(box, bench.machine), bench.machine.turn);
}

/** Announces the text when `state` changes, but not at first. */
function useChange(text: string, state: unknown): void {
  const last = useRef(state);
  useEffect(() => {
    if (last.current !== state) announce(text);
    last.current = state;
  }, [state]);
}
