/** The rules, with pictures. Our own rulings are marked as such. */

import type { JSX } from "preact";
import { t } from "../../shell/language";
import { FUNNER } from "../boxes";
import { Figure } from "../floor/Figure";
import { inBox } from "../useBox";
import { EXHIBITS } from "./exhibits";

type Picture = keyof typeof EXHIBITS;

/** Each section: its title, its paragraphs and its pictures. A `ruling-` paragraph is ours. */
export const SECTIONS: [string, string[], Picture[]][] = [
  ["rules-goal", ["rules-goal-text", "ruling-ties"], []],
  [
    "rules-pieces",
    ["rules-machine", "rules-reservoirs", "rules-pipes", "ruling-stock"],
    ["machine", "pipes"],
  ],
  [
    "rules-legal",
    [
      ...[
        "rules-network",
        "rules-closed",
        "rules-color",
        "rules-feeding",
        "rules-outlet",
        "ruling-drain",
      ],
      ...["rules-black", "ruling-black", "rules-loop", "ruling-loop", "rules-idle", "ruling-idle"],
    ],
    ["openEnd", "color", "shortage", "loop"],
  ],
  ["rules-money", ["rules-cost", "rules-funds", "ruling-funds", "rules-chain"], ["chain"]],
  [
    "rules-controls",
    ["rules-controls-place", "rules-controls-draw", "rules-controls-erase", "rules-controls-keys"],
    [],
  ],
  ["rules-solo", ["rules-solo-text"], []],
  ["rules-ladder", ["rules-ladder-text", "ruling-b-floors", "ruling-ladder"], []],
  [
    "rules-race",
    [
      "rules-grab",
      "ruling-grab",
      "rules-tokens",
      "rules-leftovers",
      "ruling-leftovers",
      "ruling-clocks",
    ],
    [],
  ],
  ["rules-turns", ["rules-turns-text", "ruling-turns"], []],
];

export const Rules = inBox(FUNNER, RulesText);

function RulesText(): JSX.Element {
  return (
    <article class="sheet rules">
      <h1>{t("rules-title")}</h1>
      <p class="quiet">{t("rules-intro")}</p>
      {SECTIONS.map(([title, paragraphs, pictures]) => (
        <section key={title}>
          <h2>{t(title)}</h2>
          {paragraphs.map((key) =>
            key.startsWith("ruling-") ? (
              <p key={key} class="ruling">
                <b>{t("ruling")}</b> {t(key)}
              </p>
            ) : (
              <p key={key}>{t(key)}</p>
            ),
          )}
          <div class="figures">
            {pictures.map((name) => (
              <figure key={name} data-figure={name}>
                <div>
                  <Figure {...EXHIBITS[name]} label={t(`figure-${name}`)} />
                </div>
                <figcaption>{t(`figure-${name}`)}</figcaption>
              </figure>
            ))}
          </div>
        </section>
      ))}
      <p class="quiet">{t("factory-credit")}</p>
    </article>
  );
}
