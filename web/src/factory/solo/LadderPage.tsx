/** The rungs, and a game on the present one. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../shell/Choice";
import { t } from "../../shell/language";
import { useBox } from "../useBox";
import { editionChoices } from "../words";
import type { Deal } from "./deal";
import { chooseEdition, ladder, nextGame } from "./memory";
import { PlayButton } from "./PlayButton";
import { RUNGS, THRESHOLDS } from "./rungs";
import { SoloPage } from "./SoloPage";

export function LadderPage(): JSX.Element {
  const box = useBox();
  const { rung, highest } = ladder();
  const [options, setOptions] = useState(() => nextGame(box));
  return (
    <SoloPage title={t("page-ladder")} {...options}>
      <p>{t("ladder-text", THRESHOLDS)}</p>
      <PlayButton options={options} label={t("ladder-play", { floor: options.floor })} />
      <ol class="rungs" reversed>
        {RUNGS.toReversed().map((each) => (
          <li key={each} aria-current={each === rung ? "step" : undefined}>
            <b>{each}</b>
            {each === rung ? t("ladder-here") : each === highest && t("ladder-highest")}
          </li>
        ))}
      </ol>
      <Choice<Deal["edition"]>
        label={t("option-edition")}
        value={options.edition}
        choices={editionChoices(box)}
        onChange={(edition) => {
          chooseEdition(box, edition);
          setOptions(nextGame(box));
        }}
      />
      <p class="small-print">{t("ladder-small-print")}</p>
    </SoloPage>
  );
}
