import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Announcer } from "./announcer";
import { FrontPage, SoloButton } from "./FrontPage";
import { games } from "./game";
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
  useEffect(() => {
    if (section !== "t") document.title = "dayjob";
  }, [section]);

  if (section === "t") return <TablePage key={name} id={name} isScreen={detail === "screen"} />;
  if (section === "record") return <RecordPage />;
  if (section === "rules" && game) {
    return (
      <Page>
        <game.Rules />
      </Page>
    );
  }
  if (section === "learn" && game) {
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
