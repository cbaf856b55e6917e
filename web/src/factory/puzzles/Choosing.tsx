/** A puzzle of judgement: two builds, and a press on the one that leaves the better floor. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { signed, t } from "../../shell/language";
import { BuildPicture } from "../best/BuildPicture";
import { useVerdict } from "../editor/useVerdict";
import { coloring } from "../floor/coloring";
import { pieces } from "../floor/notation";
import { Outline } from "../floor/Outline";
import { useBox } from "../useBox";
import { mark, type Pair } from "./puzzles";
import { type Next, NextLink, TaskBar, useTitle } from "./TaskBar";

type Letter = Pair["answer"];

export function Choosing({ pair, next }: { pair: Pair; next: Next }): JSX.Element {
  const box = useBox();
  const [chosen, setChosen] = useState<Letter | undefined>(undefined);
  const title = useTitle(pair, t("puzzle-rounds-left", { count: pair.rounds_left }));
  const outcome = !chosen ? "open" : chosen === pair.answer ? "solved" : "short";

  function choose(letter: Letter): void {
    if (chosen) return;
    mark(box, pair, letter === pair.answer ? "solved" : "revealed");
    setChosen(letter);
  }

  return (
    <div class="choosing">
      <div>
        <TaskBar
          title={title}
          words={t("pair-task", { outcome, answer: pair.answer })}
          outcome={outcome}
        >
          <NextLink next={next} isPrimary={outcome === "short"} />
        </TaskBar>
        <p class={chosen ? "judgement is-loss" : "quiet"} role="status">
          {chosen ? why(pair) : t("compare-key")}
        </p>
      </div>
      {(["A", "B"] as const).map((letter) => (
        <Candidate key={letter} {...{ pair, letter, chosen }} onChoose={() => choose(letter)} />
      ))}
      {chosen && (
        <p class="comparison-note">
          {pair.reasons.map(({ code, cells }) =>
            cells.length ? <b key={code}>{t("compare-reason-key", { code })} </b> : null,
          )}
          {t("pair-played", { answer: pair.answer, played: pair.played })}
        </p>
      )}
    </div>
  );
}

function why({ answer, later, reasons }: Pair): string {
  const [a = "", b = ""] = reasons.map(({ code, args }) => t(`reason-${code}`, args));
  const worse = answer === "A" ? "B" : "A";
  return t("pair-costs", { worse, later }) + t("advice-why", { count: reasons.length, a, b });
}

interface CandidateProps {
  pair: Pair;
  letter: Letter;
  chosen: Letter | undefined;
  onChoose: () => void;
}

function Candidate({ pair, letter, chosen, onChoose }: CandidateProps): JSX.Element {
  const { position } = pair;
  const isBetter = letter === pair.answer;
  const { gain, build } = isBetter ? pair.better : pair.worse;
  const floor = useMemo(() => pieces(build), []);
  const { judged } = useVerdict(position, floor);
  const reasons = chosen ? pair.reasons.filter(({ on }) => (on === "advice") === isBetter) : [];
  const marks = [...new Set(reasons.flatMap(({ cells }) => cells))];
  return (
    <section data-side={chosen && (isBetter ? "best" : "own")}>
      <BuildPicture
        floor={position.floor}
        before={position.pieces}
        pieces={floor}
        machine={position.machine}
        coloring={judged && coloring(judged.pieces, judged.verdict.paint)}
        label={letter}
      >
        {marks.map((cell) => (
          <Outline key={cell} class="reason-mark" of={cell} data-reason={cell} />
        ))}
      </BuildPicture>
      {marks.length > 0 && <p class="spoken">{t("compare-marked", { cells: marks.join(", ") })}</p>}
      <button type="button" aria-pressed={letter === chosen} onClick={onChoose}>
        <b>
          {chosen && isBetter && "★ "}
          {letter}
        </b>{" "}
        <small>{t("pair-gain", { gain: signed(gain) })}</small>
      </button>
    </section>
  );
}
