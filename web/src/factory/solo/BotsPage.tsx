/** A table of bots without the lobby. Choosing their strength starts the game. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../shell/Choice";
import { t } from "../../shell/language";
import { myName, openTable } from "../../shell/myTables";
import { complain } from "../../shell/Notice";
import { preference } from "../../shell/storage";
import { BotList, useBots } from "../../shell/table/BotList";
import type { Options } from "../types";
import { useBox } from "../useBox";
import { frontPageChoices, soloOptions } from "./memory";
import { SoloPage } from "./SoloPage";

const mode = preference<NonNullable<Options["mode"]>>("factory-bots-mode", "speed");
const count = preference("factory-bots-count", 2);

export function BotsPage(): JSX.Element {
  const box = useBox();
  const bots = useBots(box.id);
  const [isOpening, setOpening] = useState(false);
  const chosen = frontPageChoices(box);
  const counts = Array.from(
    { length: box.edition(chosen.edition).most_players - 1 },
    (_, n) => n + 1,
  );
  // The games share the preference, but seat different numbers.
  const seated = Math.min(count.value, counts.length);

  async function play(bot: string): Promise<void> {
    setOpening(true);
    const [name, options] = [
      myName.value || t("player"),
      { ...soloOptions(box, chosen), mode: mode.value },
    ];
    await openTable(box.id, name, options, Array(seated).fill(bot)).catch(complain);
    setOpening(false);
  }

  return (
    <SoloPage title={t("play-bots")} {...chosen}>
      <div class="choices">
        <Choice<typeof mode.value>
          label={t("option-mode")}
          value={mode.value}
          choices={[
            ["speed", t("mode-speed")],
            ["turns", t("mode-turns")],
          ]}
          onChange={(value) => (mode.value = value)}
        />
        <Choice
          label={t("bots-count")}
          value={seated}
          choices={counts.map((each): [number, string] => [each, `${each}`])}
          onChange={(value) => (count.value = value)}
        />
      </div>
      <p>{t("bots-text", { mode: mode.value })}</p>
      <BotList game={box.id} bots={bots} isBusy={isOpening} onChoose={play} />
    </SoloPage>
  );
}
