import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatLine } from "../api";
import { useLoaded } from "../Loading";
import { t } from "../language";
import { myName } from "../myTables";
import { complain } from "../Notice";
import type { Place } from "./place";

export function Chat({ table, connection }: Place): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const [text, setText] = useState("");
  const [name, setName] = useState(myName.value);
  const own = table.seats[table.seat ?? -1];
  const silence = own ? own.muted && t("error-muted") : table.locked && t("watching-locked");
  const lines = useLoaded(
    () => connection.request<ChatLine[]>("GET", "/chat"),
    [table.chat_lines],
  ).value;
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [lines]);

  function say(event: Event): void {
    event.preventDefault();
    if (!own) myName.value = name.trim();
    setText("");
    connection.request("POST", "/chat", { text, name }).catch((error) => {
      setText(text);
      complain(error);
    });
  }

  return (
    <>
      {/* It is made anew with the old lines in it, or they would all be announced. */}
      <div
        key={Boolean(lines)}
        class="chat-lines"
        role="log"
        aria-label={t("chat-lines")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        ref={list}
      >
        {lines?.map((line) => (
          <p key={line.number}>
            <b>
              <bdi>{line.name}</bdi>
            </b>
            {line.spectator && <small> ({t("spectator")})</small>} <bdi>{line.text}</bdi>
          </p>
        ))}
      </div>
      {silence ? (
        <p class="quiet">{silence}</p>
      ) : (
        <form class="stack" onSubmit={say}>
          {!own && (
            <input
              aria-label={t("your-name")}
              placeholder={t("your-name")}
              value={name}
              maxLength={32}
              required
              onInput={(event) => setName(event.currentTarget.value)}
            />
          )}
          <div class="one-line">
            <input
              aria-label={t("chat")}
              placeholder={t("chat-prompt")}
              value={text}
              maxLength={500}
              required
              onInput={(event) => setText(event.currentTarget.value)}
            />
            <button type="submit" class="primary">
              {t("send")}
            </button>
          </div>
        </form>
      )}
    </>
  );
}
