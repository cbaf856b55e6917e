/** A table as a player or a spectator has it: the lobby, the game or its end, and the top bar. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../Dialog";
import { rememberTry } from "../daily/tries";
import type { Session } from "../game";
import { Icon, type IconName } from "../Icon";
import { t } from "../language";
import { Page } from "../Page";
import { useAttention } from "./attention";
import { Banners } from "./Banners";
import { Chat } from "./Chat";
import { Finished } from "./Finished";
import { Curtain, useNextOnThisDevice } from "./Handover";
import { Join } from "./Join";
import { Lobby } from "./Lobby";
import { useChatNews, useTableNews } from "./news";
import type { Outbox } from "./outbox";
import type { Place } from "./place";
import { TableMenu } from "./TableMenu";

type Panel = "chat" | "people" | "help";

export function Seated({ outbox, ...place }: Place & { outbox: Outbox }): JSX.Element {
  const { table, game } = place;
  const [panel, setPanel] = useState<Panel | undefined>(undefined);
  const [linesRead, setLinesRead] = useState(table.chat_lines);
  useAttention(table);
  useTableNews(place);
  // A daily that was moved here by its private link is this browser's try too.
  useEffect(() => {
    if (table.daily && table.seat !== null) rememberTry(table.game, table.daily, table.id);
  }, []);

  function close(): void {
    if (panel === "chat") setLinesRead(table.chat_lines);
    setPanel(undefined);
  }

  const titles = { chat: t("chat"), people: t("table-menu"), help: t("rules") };
  const unread = panel === "chat" ? 0 : table.chat_lines - linesRead;
  useChatNews(unread);
  const isAlone =
    table.seats.length === 1 && !table.spectators && !table.chat_lines && table.seat !== null;
  const button = (name: Panel & IconName, badge = 0) => (
    <button
      type="button"
      class="plain"
      aria-label={titles[name]}
      aria-haspopup="dialog"
      aria-description={badge > 0 ? t("chat-unread", { count: badge }) : undefined}
      onClick={() => setPanel(name)}
    >
      <Icon name={name} />
      {badge > 0 && (
        <span class="unread" aria-hidden="true">
          {badge}
        </span>
      )}
    </button>
  );

  return (
    <Page
      tools={
        <>
          {!isAlone && button("chat", unread)}
          {button("people")}
          {button("help")}
        </>
      }
    >
      <Banners {...place} />
      <Scene {...place} outbox={outbox} />
      {panel && (
        <Dialog title={titles[panel]} onClose={close}>
          {panel === "chat" && <Chat {...place} />}
          {panel === "people" && <TableMenu {...place} />}
          {panel === "help" && <game.Rules table={table} />}
        </Dialog>
      )}
    </Page>
  );
}

function Scene({ outbox, ...place }: Place & { outbox: Outbox }): JSX.Element {
  const { table, game } = place;
  const next = useNextOnThisDevice(table);
  if (table.status === "waiting") return <Lobby {...place} />;
  if (table.status === "finished") return <Finished {...place} />;
  if (table.seat === null) {
    return (
      <game.Overview table={table}>
        <Join {...place} />
      </game.Overview>
    );
  }
  if (next.length) {
    return (
      <game.Overview table={table}>
        <Curtain table={table} next={next} />
      </game.Overview>
    );
  }
  const session: Session = {
    table,
    isBusy: outbox.move.value !== undefined || table.paused,
    act: (action) => table.prompt && outbox.act(table.prompt.id, action),
    actAside: (action) => table.aside && outbox.act(table.aside.id, action),
    draft: () => outbox.draft(),
    keepDraft: (draft) => table.prompt && outbox.keepDraft(table.prompt.id, draft),
  };
  return <game.Play session={session} />;
}
