/** Steps through several ways of playing one deal, keeping the round when the line changes. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ParLine, ParRound } from "../../../generated/api";
import { request } from "../../shell/api";
import { Stepper } from "../../shell/ending";
import { useLoaded } from "../../shell/Loading";
import { signed, t } from "../../shell/language";
import { BuildPicture } from "../best/BuildPicture";
import type { Box } from "../box";
import { type Coloring, coloring } from "../floor/coloring";
import type { Inspection, Piece } from "../types";
import { useBox } from "../useBox";
import { machineName } from "../words";
import type { Deal } from "./deal";

export interface NamedLine extends ParLine {
  name: string;
  title: string;
  note: string;
}

const floorAfter = (line: ParLine, round: number): Piece[] =>
  line.rounds.slice(0, round).findLast(({ build }) => build)?.build ?? [];

/** A colouring for each round that has a build. */
function paint(box: Box, { edition, floor }: Deal, line: ParLine): Promise<(Coloring | null)[]> {
  const rounds = line.rounds.map(async ({ machine, build }, index) => {
    if (!build) return null;
    const body = {
      format: 1,
      edition,
      floor,
      money: 0,
      pieces: floorAfter(line, index),
      machine,
      build,
    };
    const verdict = await request<Inspection>("POST", box.query("inspect"), { body });
    return coloring(build, verdict.paint);
  });
  return Promise.all(rounds);
}

export function Lines({
  deal,
  lines,
  first,
}: {
  deal: Deal;
  lines: NamedLine[];
  first: number;
}): JSX.Element {
  const box = useBox();
  const [shown, setShown] = useState(first);
  const [round, setRound] = useState(1);
  const paints = useLoaded(() => Promise.all(lines.map((each) => paint(box, deal, each)))).value;
  const line = lines[shown] as NamedLine;
  const rounds = line.rounds.length;
  const { machine, build, gain } = line.rounds[round - 1] as ParRound;
  const score = line.rounds.slice(round).reduce((left, later) => left - later.gain, line.score);
  const said = { name: machineName(box, machine), gain: signed(gain), score };
  return (
    <div class="solo-lines stack">
      <div class="buttons">
        {lines.map(({ name, title, score }, index) => (
          <button
            key={name}
            type="button"
            aria-pressed={index === shown}
            onClick={() => setShown(index)}
          >
            {title} <b class="score">{score}</b>
          </button>
        ))}
      </div>
      <BuildPicture
        floor={deal.floor}
        pieces={floorAfter(line, round)}
        before={floorAfter(line, round - 1)}
        coloring={paints?.[shown]?.slice(0, round).findLast(Boolean) ?? undefined}
        machine={machine}
        label={line.title}
      />
      <Stepper
        back={t("replay-back")}
        forward={t("replay-forward")}
        onBack={round > 1 && (() => setRound(round - 1))}
        onForward={round < rounds && (() => setRound(round + 1))}
      >
        <output>
          {t("replay-round", { round, rounds })}
          <small>{build ? t("par-built", said) : t("par-abandoned", said)}</small>
        </output>
      </Stepper>
      <p class="small-print">{line.note}</p>
    </div>
  );
}
