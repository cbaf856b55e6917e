/** The costly rounds that wait, each of which can be dropped. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../../shell/Dialog";
import { Icon } from "../../shell/Icon";
import { t } from "../../shell/language";
import { MachinePicture } from "../table/MachineCard";
import { useBox } from "../useBox";
import { machineName } from "../words";
import { type Mistake, MOST_KEPT, retire } from "./mistakes";
import { hrefOf } from "./puzzles";

export function MistakeList({ mistakes }: { mistakes: Mistake[] }): JSX.Element {
  const box = useBox();
  const [doomed, setDoomed] = useState<Mistake | undefined>(undefined);
  const nameOf = ({ round, position }: Mistake) =>
    t("compare-title", { round, name: machineName(box, position.machine) });
  return (
    <section class="mistakes">
      <h2>{t("practice-title")}</h2>
      <p class="quiet">{t("practice-about", { most: MOST_KEPT })}</p>
      {mistakes.map((mistake) => (
        <div key={mistake.id}>
          <a class="button" href={hrefOf(mistake)}>
            <MachinePicture id={mistake.position.machine} />
            <span>
              {nameOf(mistake)} <small>{t("practice-cost", { loss: mistake.loss })}</small>
            </span>
          </a>
          <button
            type="button"
            class="plain"
            aria-label={t("practice-drop-title", { name: nameOf(mistake) })}
            onClick={() => setDoomed(mistake)}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
      {doomed && (
        <Confirm
          title={t("practice-drop-title", { name: nameOf(doomed) })}
          text={t("practice-drop-text")}
          yes={t("practice-drop")}
          onYes={() => retire(box, doomed.id)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}
