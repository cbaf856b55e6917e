/** Every machine in the box, to be found by its name. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../shell/Dialog";
import { t } from "../../shell/language";
import { MachineLabel } from "../table/MachineCard";
import { useBox } from "../useBox";
import { machineName } from "../words";

interface Props {
  title: string;
  /** Those that already stand on the floor. */
  used: number[];
  onPick: (id: number) => void;
  onClose: () => void;
}

const plain = (text: string): string => text.normalize("NFKC").trim().toLowerCase();

export function MachinePicker({ title, used, onPick, onClose }: Props): JSX.Element {
  const box = useBox();
  const [search, setSearch] = useState("");
  // The tiles are printed in English, so that name is found in either language.
  const found = box.machines.filter(
    ({ id, name, revenue }) =>
      plain(`${name} ${machineName(box, id)}`).includes(plain(search)) ||
      plain(search) === `${revenue}`,
  );

  function pick(id: number): void {
    onClose();
    onPick(id);
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <div class="machine-picker">
        <input
          type="search"
          value={search}
          aria-label={t("board-search")}
          placeholder={t("board-search")}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        {found.map(({ id }) => (
          <button
            key={id}
            type="button"
            data-pick={id}
            disabled={used.includes(id)}
            onClick={() => pick(id)}
          >
            <MachineLabel id={id} />
          </button>
        ))}
        {!found.length && (
          <p class="quiet" role="alert">
            {t("board-no-match")}
          </p>
        )}
      </div>
    </Dialog>
  );
}
