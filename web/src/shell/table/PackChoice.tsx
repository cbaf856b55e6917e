/** Lets the host play this one table with a content pack of their own. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { request } from "../api";
import { useLoaded } from "../Loading";
import { inLanguage, type Text, t } from "../language";
import { explain } from "../Notice";
import { ask, type Place } from "./place";

interface Checked {
  problems: string[];
  pack: unknown;
}

export function PackChoice(place: Place): JSX.Element {
  const { table, connection, hostToken } = place;
  const [problems, setProblems] = useState<string[]>([]);
  const handbook = useLoaded(
    () => connection.request<{ pack?: { name: Text } }>("GET", "/handbook"),
    [table.pack],
  );

  async function upload(file: File): Promise<void> {
    try {
      const checked = await request<Checked>("POST", `api/games/${table.game}/check-pack`, {
        body: file,
        seconds: 30,
      });
      setProblems(checked.problems.map((problem) => `${file.name}: ${problem}`));
      if (checked.pack) await ask(place, "PATCH", "", { pack: checked.pack });
    } catch (error) {
      setProblems([`${file.name}: ${explain(error)}`]);
    }
  }

  function onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    if (file) void upload(file).then(() => (input.value = ""));
  }

  return (
    <details class="pack-choice">
      <summary>{t("pack-in-use", { name: inLanguage(handbook.value?.pack?.name) })}</summary>
      {hostToken && <p class="quiet">{t("pack-text")}</p>}
      {hostToken && (
        <input
          type="file"
          accept=".json,application/json"
          aria-label={t("upload-pack")}
          onChange={onChange}
        />
      )}
      {problems.map((problem) => (
        <p key={problem} class="warning" role="alert">
          {problem}
        </p>
      ))}
    </details>
  );
}
