/** Naming a floor, to keep it or to rename it. It replaces another only when told to. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { inLanguage, t } from "../../shell/language";
import { NameForm } from "../../shell/NameForm";
import { complain } from "../../shell/Notice";
import { Link } from "../../shell/router";
import { cannotStore } from "../../shell/storage";
import { soloOptions } from "../solo/memory";
import { PlayButton } from "../solo/PlayButton";
import type { Cell } from "../types";
import { useBox } from "../useBox";
import { ownName } from "../words";
import { haveSameCells } from "./ground";
import { checkFloor } from "./Playable";
import { groundOf, type KeptFloor, keptFloors, shelve } from "./shelf";

interface Props {
  floor: KeptFloor;
  isRenaming?: boolean;
  onKept?: () => void;
}

export function NameFloor({ floor, isRenaming = false, onKept }: Props): JSX.Element {
  const box = useBox();
  const [reason, setReason] = useState("");
  const [rival, setRival] = useState<KeptFloor | undefined>(undefined);
  const [name, setName] = useState(floor.name);

  function keep(name: string, rung = floor.rung): void {
    try {
      shelve(box.id, { name, cells: floor.cells, rung }, isRenaming ? floor.name : name);
      onKept?.();
    } catch (error) {
      complain(error);
    }
  }

  async function submit(typed: string): Promise<void> {
    const report = await checkFloor(box, { name: typed, cells: floor.cells });
    const name = report.name ?? "";
    const others = keptFloors(box.id).filter((each) => !isRenaming || each.name !== floor.name);
    const taken = others.find((each) => each.name === name);
    setName(name);
    setReason(inLanguage(report.findings[0]));
    setRival(taken);
    if (!taken && !report.findings.length) keep(name);
  }

  return (
    <div class="stack own-floor-note">
      <NameForm
        key={name}
        initial={name}
        label={t("floors-name")}
        submit={isRenaming ? t("floors-rename") : t("floors-keep")}
        onSubmit={submit}
      />
      {(reason || rival) && (
        <p class="warning" role="alert">
          {reason || t("floors-taken", { name: ownName(name) })}
        </p>
      )}
      {rival && (
        <button type="button" onClick={() => keep(rival.name, floor.rung ?? rival.rung)}>
          {t("floors-replace")}
        </button>
      )}
    </div>
  );
}

/** The form until this shape is kept, and then the ways on. */
export function KeepFloor({ cells, name = "" }: { cells: Cell[]; name?: string }): JSX.Element {
  const box = useBox();
  const kept = keptFloors(box.id).find((each) => haveSameCells(each.cells, cells));
  const ground = kept ? groundOf(kept) : { floor: cells, name };
  return (
    <div class="stack own-floor-note">
      <p role="status" hidden={!kept}>
        {kept && t("floors-kept", { name: ownName(kept.name) })}
      </p>
      {ground.name && <PlayButton options={soloOptions(box, ground)} label={t("floors-play")} />}
      {kept ? (
        <>
          {cannotStore.value && <p class="warning">{t("floors-not-stored")}</p>}
          <Link to={`${box.id}/floors`} class="button">
            {t("page-floors")}
          </Link>
        </>
      ) : (
        <>
          <p>{t("floors-keep-text")}</p>
          <NameFloor floor={{ name, cells }} />
        </>
      )}
    </div>
  );
}
