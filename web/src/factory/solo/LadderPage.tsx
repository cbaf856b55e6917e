/** The rungs, and a game on the present one. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../shell/Choice";
import { t } from "../../shell/language";
import type { Deal } from "./deal";
import { chooseEdition, ladder, nextGame } from "./memory";
import { PlayButton } from "./PlayButton";
import { RUNGS, THRESHOLDS } from "./rungs";
import { SoloPage } from "./SoloPage";

export function LadderPage(): JSX.Element {
  const { rung, highest } = ladder();
  const [options, setOptions] = useState(nextGame);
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
        choices={[
          ["classic", t("edition-classic")],
          ["2021", t("edition-2021")],
        ]}
        onChange={(edition) => {
          chooseEdition(edition);
          setOptions(nextGame());
        }}
      />
      <p class="small-print">{t("ladder-small-print")}</p>
    </SoloPage>
  );
}
