/** Asks the server whether a floor can be played on, and says why if it cannot. */
import type { ComponentChildren, JSX } from "preact";
import type { FloorQuestion, FloorReport } from "../../../generated/api";
import { request } from "../../shell/api";
import { useLoaded } from "../../shell/Loading";
import { inLanguage, t } from "../../shell/language";
import { explain } from "../../shell/Notice";
import type { Box } from "../box";
import { useBox } from "../useBox";

export const checkFloor = (box: Box, body: FloorQuestion): Promise<FloorReport> =>
  request("POST", box.query("check-floor"), { body });

export function Playable(props: FloorQuestion & { children: ComponentChildren }): JSX.Element {
  const box = useBox();
  const { children, ...floor } = props;
  const { value, error } = useLoaded(() => checkFloor(box, floor), [JSON.stringify(floor)]);
  if (!value) return <p role="status">{error ? explain(error) : t("loading")}</p>;
  if (!value.findings.length) return <>{children}</>;
  return (
    <div role="alert" class="stack own-floor-note">
      <p class="warning">{t("floors-refused")}</p>
      {value.findings.map(inLanguage).map((reason) => (
        <p key={reason}>{reason}</p>
      ))}
    </div>
  );
}
