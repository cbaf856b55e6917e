/** Modal dialogs, on the browser's own <dialog>. */
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Announcer } from "./announcer";
import { useLayer } from "./history";
import { Icon } from "./Icon";
import { t } from "./language";
import { isFresh } from "./taps";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayer(onClose);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing gives the focus back to where it was, which removing alone would not.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={() => dialog.current && onClose()}
      onPointerDown={(event) =>
        event.target === dialog.current && !isFresh(dialog.current) && onClose()
      }
    >
      <div>
        <header>
          <h2 data-focus-home>{title}</h2>
          <button type="button" class="plain" aria-label={t("close")} onClick={onClose}>
            <Icon name="close" />
          </button>
        </header>
        {children}
        <Announcer />
      </div>
    </dialog>
  );
}

interface ConfirmProps extends Omit<Props, "children"> {
  text: string;
  yes: string;
  onYes: () => void;
}

export function Confirm({ title, text, yes, onYes, onClose }: ConfirmProps): JSX.Element {
  function agree(): void {
    onClose();
    onYes();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="buttons">
        <button type="button" onClick={onClose}>
          {t("cancel")}
        </button>
        <button type="button" class="primary" onClick={agree}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}
