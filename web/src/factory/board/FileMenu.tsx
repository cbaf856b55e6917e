/** Saves the board as a position file, opens one, or starts again. */

import { createPortal, type JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dialog } from "../../shell/Dialog";
import { download } from "../../shell/download";
import { t } from "../../shell/language";
import { explain } from "../../shell/Notice";
import { go } from "../../shell/router";
import { useBox } from "../useBox";
import { boardLink } from "./link";
import { readFile } from "./readFile";
import { emptyStudy, hasBuild, positionOf, type Study, studyOf } from "./study";
import { earlierBoard, type Keeper } from "./useStudy";

const MAX_FILE_BYTES = 1e6;

export function FileMenu({ study, replace }: Keeper): JSX.Element {
  const box = useBox();
  const [isOpen, setOpen] = useState(false);
  const earlier = isOpen && earlierBoard(box);

  function start(next: Study): void {
    setOpen(false);
    replace(next);
  }

  return (
    <>
      <button type="button" class="plain board-tool" onClick={() => setOpen(true)}>
        {t("board-file")}
      </button>
      {isOpen &&
        // Outside the top bar, which is a landmark.
        createPortal(
          <Dialog title={t("board-file-title")} onClose={() => setOpen(false)}>
            <div class="stack board-menu">
              <button type="button" onClick={() => download(fileOf(study), "position.json")}>
                {t("board-save")}
              </button>
              {study.isUnchosen && <p class="quiet">{t("board-save-unchosen")}</p>}
              <Opener onOpen={start} />
              <button type="button" onClick={() => start(emptyStudy(box))}>
                {t("board-new")}
              </button>
              {earlier && (
                <button type="button" onClick={() => start(earlier)}>
                  {t("board-earlier")}
                </button>
              )}
              <p class="quiet">{t("board-file-text")}</p>
            </div>
          </Dialog>,
          document.body,
        )}
    </>
  );
}

function Opener({ onOpen }: { onOpen: (study: Study) => void }): JSX.Element {
  const box = useBox();
  const chooser = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState("");

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setProblem("");
    try {
      if (file.size > MAX_FILE_BYTES) return setProblem(t("board-file-too-large"));
      const [itsBox, { build, ...position }] = await readFile(box, file);
      if (itsBox === box) onOpen(studyOf(position, build ?? undefined));
      else go(boardLink(itsBox, position, build ?? undefined));
    } catch (error) {
      setProblem(explain(error));
    } finally {
      // Or the same file, once mended, could not be chosen again.
      input.value = "";
    }
  }

  return (
    <>
      <button type="button" onClick={() => chooser.current?.click()}>
        {t("board-open")}
      </button>
      <input ref={chooser} type="file" hidden onChange={(event) => open(event.currentTarget)} />
      {problem && <p role="alert">{problem}</p>}
    </>
  );
}

/** One piece to a line, for those who edit it by hand. */
function fileOf(study: Study): Blob {
  const position = { ...positionOf(study), ...(hasBuild(study) && { build: study.build.present }) };
  const lines = Object.entries(position).map(
    ([key, value]) => `  "${key}": ${JSON.stringify(value).replaceAll("{", "\n    {")}`,
  );
  return new Blob([`{\n${lines.join(",\n")}\n}\n`], { type: "application/json" });
}
