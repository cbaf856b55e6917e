/** The rungs, and a game on the present one. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../shell/Choice";
import { t } from "../../shell/language";
import { useBox } from "../useBox";
import { editionChoices, floorName } from "../words";
import type { Deal } from "./deal";
import { chooseEdition, nextGame, standing } from "./memory";
import { PlayButton } from "./PlayButton";
import { LADDERS } from "./rungs";
import { SoloPage } from "./SoloPage";
import { ladderFacts, rungName } from "./words";

export function LadderPage(): JSX.Element {
  const box = useBox();
  const { rung, highest } = standing(box);
  const [options, setOptions] = useState(() => nextGame(box));
  return (
    <SoloPage title={t("page-ladder")} {...options}>
      <p>{t("ladder-text", ladderFacts(box))}</p>
      <PlayButton options={options} label={t("ladder-play", { floor: floorName(options.floor) })} />
      <ol class="rungs" reversed>
        {LADDERS[box.id].rungs.toReversed().map((each) => (
          <li key={each} aria-current={each === rung ? "step" : undefined}>
            <b>{rungName(each)}</b>
            {each === rung ? t("ladder-here") : each === highest && t("ladder-highest")}
          </li>
        ))}
      </ol>
      {box.editionNames.length > 1 && (
        <Choice<Deal["edition"]>
          label={t("option-edition")}
          value={options.edition}
          choices={editionChoices(box)}
          onChange={(edition) => {
            chooseEdition(box, edition);
            setOptions(nextGame(box));
          }}
        />
      )}
      <p class="small-print">{t("ladder-small-print", ladderFacts(box))}</p>
    </SoloPage>
  );
}
