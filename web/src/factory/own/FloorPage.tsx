/** Where a link to a floor lands. It keeps nothing and opens no table by itself. */
import type { JSX } from "preact";
import { t } from "../../shell/language";
import { Page } from "../../shell/Page";
import { Link } from "../../shell/router";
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
  if (typeof sent === "string")
    return (
      <Page>
        <article class="sheet">
          <h1>{t("floors-sent")}</h1>
          <p role="alert">{sent === "newer" ? t("deal-newer") : t("deal-damaged")}</p>
          <Link to="./" class="button">
            {t("front-page")}
          </Link>
        </article>
      </Page>
    );
  return (
    <SoloPage title={t("floors-sent")} {...frontPageChoices(box)} {...groundOf(sent)}>
      <Playable {...sent}>
        <KeepFloor {...sent} />
      </Playable>
    </SoloPage>
  );
}
