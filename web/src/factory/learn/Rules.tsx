/** The rules, with pictures. Our own rulings are marked as such. */

import type { JSX } from "preact";
import { t } from "../../shell/language";
import { BuildPicture } from "../best/BuildPicture";
import { useVerdict } from "../editor/useVerdict";
import { coloring } from "../floor/coloring";
import { Figure } from "../floor/Figure";
import { useBox } from "../useBox";
import type { Build } from "./primer";
import { facts, PRIMERS } from "./primers";

export function Rules(): JSX.Element {
  const box = useBox();
  const say = (key: string) => t(key, facts(box));
  return (
    <article class="sheet rules">
      <h1>{say("rules-title")}</h1>
      <p class="quiet">{t("rules-intro")}</p>
      {PRIMERS[box.id].sections.map(({ title, paragraphs, pictures = {} }) => (
        <section key={title}>
          <h2>{t(title)}</h2>
          {paragraphs.map((key) =>
            key.startsWith("ruling-") ? (
              <p key={key} class="ruling">
                <b>{t("ruling")}</b> {say(key)}
              </p>
            ) : (
              <p key={key}>{say(key)}</p>
            ),
          )}
          <div class="figures">
            {Object.entries(pictures).map(([name, exhibit]) => (
              <figure key={name} data-figure={name}>
                <div>
                  {"build" in exhibit ? (
                    <BuildFigure {...exhibit} label={say(`figure-${name}`)} />
                  ) : (
                    <Figure {...exhibit} label={say(`figure-${name}`)} />
                  )}
                </div>
                <figcaption>{say(`figure-${name}`)}</figcaption>
              </figure>
            ))}
          </div>
        </section>
      ))}
      <p class="quiet">{say("rules-credit")}</p>
    </article>
  );
}

function BuildFigure({ position, build, label }: Build & { label: string }): JSX.Element {
  const { judged } = useVerdict(position, build);
  return (
    <BuildPicture
      floor={position.floor}
      before={position.pieces}
      pieces={build}
      machine={position.machine}
      coloring={judged && coloring(judged.pieces, judged.verdict.paint)}
      label={label}
    />
  );
}
