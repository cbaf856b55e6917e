/** The first step: the edition, the money, and the floor's shape. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { announce } from "../../shell/announcer";
import { Choice } from "../../shell/Choice";
import { t } from "../../shell/language";
import { notify } from "../../shell/Notice";
import { Opener } from "../../shell/Opener";
import { KeyLine } from "../editor/KeyHelp";
import { floorPoint } from "../editor/pointer";
import { Floor } from "../floor/Floor";
import { TILE } from "../floor/Outline";
import { useCursor } from "../floor/useCursor";
import { translate } from "../grid";
import { KeepFloor } from "../own/KeepFloor";
import { Playable } from "../own/Playable";
import type { Cell } from "../types";
import { useBox } from "../useBox";
import { editionChoices, floorChoices } from "../words";
import { MAX_CELLS, MAX_MONEY } from "./readLink";
import { Steps } from "./Steps";
import { frameOf, toggled, widened } from "./shape";
import { withTerms } from "./study";
import type { Keeper } from "./useStudy";

export function FloorStep(keeper: Keeper): JSX.Element {
  const box = useBox();
  const { study, amend } = keeper;
  const { floor } = study.terms;
  const pieces = study.before.present;
  const cells = box.cellsOf(floor);
  const taken = pieces.flatMap((piece) => box.covered(piece));
  // It stays as it is while cells are tapped, so that nothing moves under the finger.
  const [frame, setFrame] = useState(() => frameOf(box, [...cells, ...taken]));
  const cursor = useCursor(frame, {
    onPress: toggle,
    nameOf: (cell) => (cells.includes(cell) ? undefined : t("board-no-cell", { cell })),
  });

  function toggle(cell: Cell | undefined): void {
    if (!cell) return;
    if (cells.includes(cell) && taken.includes(cell)) {
      notify(t("board-cell-taken"));
    } else {
      amend(withTerms(study, { floor: toggled(box, cells, cell) }));
      announce(t(cells.includes(cell) ? "board-no-cell" : "board-new-cell", { cell }));
    }
  }

  return (
    <div class="stage board-shape">
      <div class="stage-status">
        <Steps {...keeper} />
      </div>
      <div class="stage-floor">
        <Floor
          floor={floor}
          frame={frame}
          pieces={pieces}
          coloring={undefined}
          label={t("your-floor")}
          cursor={cursor}
          onClick={(event) =>
            toggle(box.grid.cellAt(frame, floorPoint(event.currentTarget, event)))
          }
        >
          {frame
            .filter((cell) => !cells.includes(cell))
            .map((cell) => (
              <polygon
                key={cell}
                class="spare"
                points={box.grid.outline(TILE)}
                transform={`${translate(box.grid.centre(cell))} scale(.88)`}
                data-spare={cell}
              />
            ))}
        </Floor>
        <KeyLine cursor={cursor} text={t("board-shape-keys")} />
      </div>
      <div class="stage-panel">
        <div class="hint">
          <p>{t("board-shape-hint", { count: cells.length, sides: box.grid.sides.length })}</p>
          <button
            type="button"
            disabled={widened(box, frame).length > MAX_CELLS}
            onClick={() => setFrame(widened(box, frame))}
          >
            {t("board-more-room")}
          </button>
        </div>
        <Terms
          {...keeper}
          onFloor={(name) => {
            // A shape that was tapped out by hand should not be lost to a slip.
            const change = typeof floor === "string" ? amend : keeper.replace;
            change(withTerms(study, { floor: name }));
            setFrame(frameOf(box, [...frame, ...box.cellsOf(name)]));
          }}
        />
        <p class="board-about">{t("board-about")}</p>
        <div class="buttons">
          <Opener label={t("floors-keep-this")} title={t("floors-keep-this")}>
            <Playable cells={cells}>
              <KeepFloor cells={cells} />
            </Playable>
          </Opener>
          <button type="button" class="primary" onClick={() => amend({ ...study, step: "pieces" })}>
            {t("board-to-pieces")}
          </button>
        </div>
      </div>
    </div>
  );
}

function Terms({ study, amend, onFloor }: Keeper & { onFloor(name: string): void }): JSX.Element {
  const box = useBox();
  const { floor, money, edition = "classic" } = study.terms;
  const name = typeof floor === "string" ? floor : "";
  const floors = floorChoices(box);
  // What is being typed may not be a number yet.
  const [typed, setTyped] = useState<string | undefined>(undefined);

  function onMoney({ value, valueAsNumber, validity }: HTMLInputElement): void {
    setTyped(value);
    if (validity.valid) amend(withTerms(study, { money: valueAsNumber }));
  }

  function onEdition(chosen: typeof edition): void {
    const isAtStart = money === box.edition(edition).starting_money && !study.before.present.length;
    amend(
      withTerms(study, {
        edition: chosen,
        money: isAtStart ? box.edition(chosen).starting_money : money,
      }),
    );
  }

  return (
    <div class="choices board-terms">
      <Choice
        label={t("option-floor")}
        value={name}
        choices={name ? floors : [["", t("board-own-shape")], ...floors]}
        onChange={onFloor}
      />
      {box.editionNames.length > 1 && (
        <Choice<typeof edition>
          label={t("option-edition")}
          value={edition}
          choices={editionChoices(box)}
          onChange={onEdition}
        />
      )}
      <label class="choice">
        <span>{t("money")}</span>
        <input
          type="number"
          required
          min={-MAX_MONEY}
          max={MAX_MONEY}
          value={typed ?? money}
          onInput={(event) => onMoney(event.currentTarget)}
          onBlur={() => setTyped(undefined)}
        />
      </label>
    </div>
  );
}
