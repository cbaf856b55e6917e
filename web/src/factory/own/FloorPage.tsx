/** Where a link to a floor lands. It keeps nothing and opens no table by itself. */
import type { JSX } from "preact";
import { t } from "../../shell/language";
import { BadLink } from "../solo/BadLink";
import { frontPageChoices } from "../solo/memory";
import { SoloPage } from "../solo/SoloPage";
import { useBox } from "../useBox";
import { readFloorLink } from "./floorLink";
import { KeepFloor } from "./KeepFloor";
import { Playable } from "./Playable";
import { groundOf } from "./shelf";

export function FloorPage(): JSX.Element {
  const box = useBox();
  const sent = readFloorLink(new URLSearchParams(location.search));
  if (typeof sent === "string") return <BadLink why={sent} title={t("floors-sent")} />;
  return (
    <SoloPage title={t("floors-sent")} {...frontPageChoices(box)} {...groundOf(sent)}>
      <Playable {...sent}>
        <KeepFloor {...sent} />
      </Playable>
    </SoloPage>
  );
}
