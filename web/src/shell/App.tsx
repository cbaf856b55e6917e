import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Announcer } from "./announcer";
import { FrontPage, SoloButton } from "./FrontPage";
import { games } from "./game";
import { hasMessage, t } from "./language";
import { Notice } from "./Notice";
import { Page } from "./Page";
import { RecordPage } from "./RecordPage";
import { path } from "./router";
import { TablePage } from "./table/TablePage";

export function App(): JSX.Element {
  return (
    <>
      <Route />
      <Notice />
      <Announcer />
    </>
  );
}

function Route(): JSX.Element {
  const [section, name = "", detail] = path.value.split("/");
  const game = games.get(name);
  const title = [...titleParts(section, name), "dayjob"].join(" · ");
  useEffect(() => {
    if (section !== "t") document.title = title;
  }, [section, title]);

  if (section === "t") return <TablePage key={name} id={name} isScreen={detail === "screen"} />;
  if (section === "record") return <RecordPage />;
  if (section === "rules" && game) {
    return (
      <Page isText>
        <game.Rules />
      </Page>
    );
  }
  if (section === "learn" && game?.Learn) {
    return (
      <Page>
        <game.Learn>
          <SoloButton game={game} options={{}} />
        </game.Learn>
      </Page>
    );
  }
  const pages = games.get(section ?? "")?.pages;
  const Own = pages && Object.hasOwn(pages, name) ? pages[name] : undefined;
  return Own ? <Own /> : <FrontPage />;
}

function titleParts(section = "", name: string): string[] {
  if (section === "record") return [t("open-record")];
  const isAboutGame = section === "rules" || section === "learn";
  const keys = isAboutGame ? [section, `title-${name}`] : [`page-${name}`, `title-${section}`];
  return keys.filter(hasMessage).map((key) => t(key));
}
