/** A control for each option that is a choice, a number or a text. Only the API sets any other. */
import type { JSX } from "preact";
import type { GameDetails } from "../../generated/api";
import { Choice } from "../shell/Choice";
import type { OptionsProps } from "../shell/game";
import { t } from "../shell/language";
import { inWords, nameOf } from "./words";

const LONGEST_LIST = 30;

interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  type?: string;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  default?: unknown;
}

/** All the values that it allows, if they are few. */
function listed({ type, minimum = -Infinity, maximum = Infinity, ...rest }: Schema) {
  if (type === "null") return [null];
  if (type === "boolean") return [true, false];
  const length = maximum - minimum + 1;
  const isShort = type === "integer" && length <= LONGEST_LIST;
  return isShort ? Array.from({ length }, (_, step) => minimum + step) : rest.enum;
}

export function OptionsForm(props: OptionsProps & { game: GameDetails }): JSX.Element {
  const { game, options, onChange } = props;
  const whole: Schema = game.options;
  const follow = (schema: Schema) => whole.$defs?.[schema.$ref?.split("/").pop() ?? ""] ?? schema;

  function control([key, schema]: [string, Schema]): JSX.Element | null {
    const kinds = (schema.anyOf ?? [schema]).map(follow);
    const label = nameOf(game, key);
    const value = key in options ? options[key] : schema.default;
    const change = onChange && ((chosen: unknown) => onChange({ ...options, [key]: chosen }));
    if (kinds.every(listed)) {
      const choices = kinds
        .flatMap((kind): unknown[] => listed(kind) ?? [])
        .map((each): [unknown, string] => [
          each,
          typeof each === "string" ? nameOf(game, each) : inWords(game, each),
        ]);
      return <Choice key={key} label={label} value={value} choices={choices} onChange={change} />;
    }
    const typed = kinds.find(({ type = "" }) => ["integer", "number", "string"].includes(type));
    if (!typed) return null;
    const mayBeEmpty = kinds.some(({ type }) => type === "null");
    const isText = typed.type === "string";
    const range = { min: typed.minimum, max: typed.maximum, required: !mayBeEmpty };
    function take(input: HTMLInputElement): void {
      if (!input.reportValidity()) return;
      const given = isText ? input.value : input.valueAsNumber;
      change?.(mayBeEmpty && !input.value ? null : given);
    }
    return (
      <label key={key} class="choice">
        <span>{label}</span>
        <input
          // It is left alone while someone types, and made anew when the option changes.
          key={String(value)}
          {...(isText ? { type: "text" as const } : { type: "number" as const, ...range })}
          step={typed.type === "integer" ? 1 : "any"}
          placeholder={mayBeEmpty ? t("plain-unset") : ""}
          defaultValue={String(value ?? "")}
          disabled={!change}
          onChange={(event) => take(event.currentTarget)}
        />
      </label>
    );
  }

  return <div class="choices">{Object.entries(follow(whole).properties ?? {}).map(control)}</div>;
}
