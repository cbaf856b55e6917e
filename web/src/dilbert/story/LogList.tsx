/** The log, turn by turn, with the newest turn first. */
import type { JSX } from "preact";
import { t } from "../../shell/language";
import type { Office } from "../cast";
import { type Beat, beatsOf } from "./beats";
import { Line } from "./Line";
import type { Entry } from "./log";

export function LogList({ office, entries }: { office: Office; entries: Entry[] }): JSX.Element {
  const turns: { beats: Beat[]; round: number }[] = [];
  let round = 1;
  for (const beat of beatsOf(entries)) {
    const last = turns.at(-1);
    if (last && beat[0].kind !== "turn") last.beats.push(beat);
    else {
      const [previous] = last?.beats[0] ?? [];
      if (previous?.kind === "turn" && previous.turn === null) round++;
      turns.push({ beats: [beat], round });
    }
  }
  const isWhole = entries[0]?.number === 1 && turns.length > 2;
  return (
    <div class="log">
      {turns.reverse().map(({ beats, round }, index) => (
        <section key={beats[0]?.[0].number}>
          {isWhole && round !== turns[index - 1]?.round && <h3>{t("office-round", { round })}</h3>}
          <ol class="lines">
            {beats.map((beat) => (
              <Line key={beat[0].number} office={office} beat={beat} />
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
