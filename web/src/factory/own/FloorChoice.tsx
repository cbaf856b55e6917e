/** The floor that all share: ours, one that this browser keeps, or the one that the table has. */
import type { JSX } from "preact";
import { Choice } from "../../shell/Choice";
import type { OptionsProps } from "../../shell/game";
import { t } from "../../shell/language";
import type { Options } from "../types";
import { useBox } from "../useBox";
import { groundName } from "../words";
import { type Ground, groundIn, isSameGround, optionsFor } from "./ground";
import { groundOf, keptFloors } from "./shelf";

export function FloorChoice({ options, isSolo, onChange }: OptionsProps): JSX.Element {
  const box = useBox();
  const floor = (options as Options).floor ?? (isSolo ? box.floorNames[0] : null);
  const chosen = floor && groundIn(options, floor);
  const known = [
    ...box.floorNames.map((floor): Ground => ({ floor })),
    ...keptFloors(box.id).map(groundOf),
  ];
  const value = chosen ? (known.find((each) => isSameGround(each, chosen)) ?? chosen) : null;
  const grounds = new Set([...(isSolo ? [] : [null]), ...known, value]);
  const choose = (ground: Ground | null) =>
    onChange?.({
      ...options,
      ...(ground ? optionsFor(ground) : { floor: null, own_floors: undefined }),
    });
  return (
    <Choice<Ground | null>
      label={t("option-floor")}
      value={value}
      choices={[...grounds].map((each) => [each, each ? groundName(each) : t("floor-own")])}
      onChange={onChange && choose}
    />
  );
}
