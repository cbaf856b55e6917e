/** The rungs, and a game on the present one. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../shell/Choice";
import { t } from "../../shell/language";
import { Link } from "../../shell/router";
import { useBox } from "../useBox";
import { editionChoices, groundName } from "../words";
import type { Deal } from "./deal";
import { chooseEdition, nextGame, standing } from "./memory";
import { PlayButton } from "./PlayButton";
import { LADDERS } from "./rungs";
import { SoloPage } from "./SoloPage";
import { ladderFacts, rungFor } from "./words";

export function LadderPage(): JSX.Element {
  const box = useBox();
  const { rung, highest } = standing(box);
  const [next, setNext] = useState(() => nextGame(box));
  return (
    <SoloPage title={t("page-ladder")} {...next}>
      <p>{t("ladder-text", ladderFacts(box))}</p>
      <PlayButton options={next.options} label={t("ladder-play", { floor: groundName(next) })} />
      <ol class="rungs" reversed>
        {LADDERS[box.id].rungs.toReversed().map((each) => (
          <li key={each} aria-current={each === rung ? "step" : undefined}>
            <b>{rungFor(box, each)}</b>
            {each === rung ? t("ladder-here") : each === highest && t("ladder-highest")}
          </li>
        ))}
      </ol>
      {box.editionNames.length > 1 && (
        <Choice<Deal["edition"]>
          label={t("option-edition")}
          value={next.edition}
          choices={editionChoices(box)}
          onChange={(edition) => {
            chooseEdition(box, edition);
            setNext(nextGame(box));
          }}
        />
      )}
      <p class="small-print">{t("ladder-small-print", ladderFacts(box))}</p>
      <Link to={`${box.id}/floors`} class="button">
        {t("ladder-own-floors")}
      </Link>
    </SoloPage>
  );
}
