/** Lets the host play this one table with a content pack of their own. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ApiError, request } from "../api";
import { useLoaded } from "../Loading";
import { inLanguage, type Text, t } from "../language";
import { explain } from "../Notice";
import { ask, type Place } from "./place";

interface Checked {
  problems: string[];
  /** The same, in every language, from a game that has them so. */
  findings?: Text[];
  pack: unknown;
}

export function PackChoice(place: Place): JSX.Element {
  const { table, connection, hostToken } = place;
  const [{ file, problems }, setChecked] = useState({ file: "", problems: [] as Text[] });
  const handbook = useLoaded(
    () => connection.request<{ pack?: { name: Text } }>("GET", "/handbook"),
    [table.pack],
  );

  async function upload(file: File): Promise<void> {
    const setProblems = (problems: Text[]) => setChecked({ file: file.name, problems });
    try {
      const checked = await request<Checked>("POST", `api/games/${table.game}/check-pack`, {
        body: file,
        seconds: 30,
      });
      setProblems(checked.findings ?? checked.problems);
      if (checked.pack) await ask(place, "PATCH", "", { pack: checked.pack });
    } catch (error) {
      const findings = error instanceof ApiError ? error.findings : [];
      setProblems(findings.length ? findings : [explain(error)]);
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
      {problems.length > 0 && (
        <div class="pack-problems">
          <p class="warning" role="alert">
            {t("pack-problems", { file, count: problems.length })}
          </p>
          <ol>
            {problems.map((problem, index) => (
              <li key={index}>{inLanguage(problem)}</li>
            ))}
          </ol>
          {problems.some((problem) => /\[\d/.test(inLanguage(problem))) && (
            <p class="quiet">{t("pack-places")}</p>
          )}
        </div>
      )}
    </details>
  );
}
