/** Where a friend's link lands. It opens no table by itself, so a chat app's preview opens none. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type DailyBoard, request } from "../../shell/api";
import { Loading, useLoaded } from "../../shell/Loading";
import { t } from "../../shell/language";
import { Page } from "../../shell/Page";
import { Link } from "../../shell/router";
import { useBox } from "../useBox";
import { readDeal, type SentDeal } from "./deal";
import { keepFriendScore } from "./memory";
import { PlayButton } from "./PlayButton";
import { SoloPage } from "./SoloPage";

export function DealPage(): JSX.Element {
  const box = useBox();
  const sent = readDeal(box, new URLSearchParams(location.search));
  if (typeof sent === "object") return <Offer {...sent} />;
  return (
    <Page>
      <article class="sheet">
        <p role="alert">{sent === "newer" ? t("deal-newer") : t("deal-damaged")}</p>
        <Link to="./" class="button">
          {t("front-page")}
        </Link>
      </article>
    </Page>
  );
}

function Offer({ score, day, ...deal }: SentDeal): JSX.Element {
  const box = useBox();
  useEffect(() => {
    if (score !== undefined) keepFriendScore(box, deal, score);
  }, []);
  // Playing it as a known deal would spoil the friend's own try at the board.
  const isToday = useLoaded(
    async () =>
      day !== undefined && day === (await request<DailyBoard>("GET", `api/daily/${box.id}`)).day,
  );
  return (
    <SoloPage title={t("deal-title")} floor={deal.floor} edition={deal.edition}>
      {score !== undefined && <h2>{t("deal-challenge", { score })}</h2>}
      <p>{t("deal-text", { rounds: deal.deal.length })}</p>
      {isToday.value === undefined && <Loading error={isToday.error} />}
      {isToday.value === false && <PlayButton options={deal} label={t("deal-play")} />}
      {isToday.value && (
        <Link to={`${box.id}/daily`} class="button primary">
          {t("deal-is-daily")}
        </Link>
      )}
    </SoloPage>
  );
}
