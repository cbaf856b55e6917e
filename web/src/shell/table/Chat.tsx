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
  const lines = useLoaded(
    () => connection.request<ChatLine[]>("GET", "/chat"),
    [table.chat_lines],
  ).value;
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [lines]);

  function say(event: Event): void {
    event.preventDefault();
    const name = myName.value || t("spectator");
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
      <form class="one-line" onSubmit={say}>
        <input
          aria-label={t("chat")}
          value={text}
          maxLength={500}
          required
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="primary">
          {t("send")}
        </button>
      </form>
    </>
  );
}
