import type { ComponentType } from "preact";
import { useContext } from "preact/hooks";
import { EndedTable } from "../../shell/ending";
import type { EndingProps } from "../../shell/game";
import { t } from "../../shell/language";
import { PlayButton } from "./PlayButton";

/** The shell's "Play again" repeats a table's options. After a link, those hold the deal itself. */
export function withNewDeal(Ending: ComponentType<EndingProps>): ComponentType<EndingProps> {
  return (props) => {
    const { deal, ...options } = useContext(EndedTable)?.options ?? {};
    if (!deal || props.seat === null) return <Ending {...props} />;
    return (
      <Ending {...props}>
        <div class="buttons">
          <PlayButton options={options} label={t("play-another-deal")} />
        </div>
      </Ending>
    );
  };
}
