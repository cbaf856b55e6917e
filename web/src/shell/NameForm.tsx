import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "./language";
import { complain } from "./Notice";

interface Props {
  initial: string;
  submit: string;
  label?: string;
  /** For a dialog that asks nothing else. */
  autofocus?: boolean;
  onSubmit: (name: string) => Promise<void>;
}

export function NameForm({
  initial,
  submit,
  label = t("your-name"),
  autofocus = false,
  onSubmit,
}: Props): JSX.Element {
  const [name, setName] = useState(initial);
  const [isSending, setSending] = useState(false);

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    setSending(true);
    await onSubmit(name.trim()).then(() => setName(initial), complain);
    setSending(false);
  }

  return (
    <form class="one-line" onSubmit={send}>
      <input
        aria-label={label}
        placeholder={label}
        value={name}
        maxLength={32}
        required
        autofocus={autofocus}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit" class="primary" disabled={isSending}>
        {submit}
      </button>
    </form>
  );
}
