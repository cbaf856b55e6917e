/** Where a friend's link lands if it cannot be read. */
import type { JSX } from "preact";
import { t } from "../../shell/language";
import { Page } from "../../shell/Page";
import { Link } from "../../shell/router";

export function BadLink({ why, title }: { why: "newer" | "damaged"; title?: string }): JSX.Element {
  return (
    <Page>
      <article class="sheet">
        {title && <h1>{title}</h1>}
        <p role="alert">{why === "newer" ? t("deal-newer") : t("deal-damaged")}</p>
        <Link to="./" class="button">
          {t("front-page")}
        </Link>
      </article>
    </Page>
  );
}
