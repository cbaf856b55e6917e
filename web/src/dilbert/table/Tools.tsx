/** The log and the settings, each behind a button. The story waits while either is open. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../shell/Choice";
import { Dialog } from "../../shell/Dialog";
import { Icon } from "../../shell/Icon";
import { t } from "../../shell/language";
import { SoundButton } from "../../shell/SoundButton";
import { LogList } from "../story/LogList";
import type { Log } from "../story/log";
import { PACES, pace, type Story } from "../story/useTeller";

type Pace = keyof typeof PACES;

interface Props {
  story: Story;
  log: Log;
  /** More settings. */
  children?: ComponentChildren;
}

export function Tools({ story, log, children }: Props): JSX.Element {
  const [open, setOpen] = useState<"tab-log" | "tab-settings" | undefined>(undefined);
  return (
    <>
      {(["tab-log", "tab-settings"] as const).map((each) => (
        <button
          key={each}
          type="button"
          class="plain"
          aria-haspopup="dialog"
          aria-label={t(each)}
          onClick={() => setOpen(each)}
        >
          <Icon name={each === "tab-log" ? "list" : "sliders"} />
        </button>
      ))}
      {open && (
        <Dialog title={t(open)} onClose={() => setOpen(undefined)}>
          {open === "tab-log" ? (
            <LogList
              office={story.office}
              entries={log.entries.value.slice(0, story.teller.shown.value)}
            />
          ) : (
            <div class="stack">
              <Choice
                label={t("pace")}
                value={pace.value}
                choices={(Object.keys(PACES) as Pace[]).map((each): [Pace, string] => [
                  each,
                  t(`pace-${each}`),
                ])}
                onChange={(chosen) => (pace.value = chosen)}
              />
              {children}
              <SoundButton />
            </div>
          )}
        </Dialog>
      )}
    </>
  );
}
