/** A button for each place. Together they are one stop for Tab, and keys move among them. */
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../../shell/language";
import type { Office } from "../cast";
import { describePlace, placeAfter } from "./places";

interface Props {
  office: Office;
  /** The places within a walk, with the steps to each. */
  lit: Map<string, number>;
  chosen: string | undefined;
  onTap: (place: string) => void;
}

export function Spots({ office, lit, chosen, onTap }: Props): JSX.Element {
  const { book, view } = office;
  const { plan } = book;
  const keysId = useId();
  const home = view.employees[view.seat ?? 0]?.place ?? "";
  const [visited, visit] = useState<{ place: string; home: string } | undefined>(undefined);
  const current = visited?.home === home ? visited.place : home;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const tour = plan.places.filter((place) => (lit.size ? lit.has(place) : book.room(place)));
    const from = (event.target as HTMLElement).dataset.place ?? current;
    const next = placeAfter(event.key, plan, from, { tour, home });
    if (!next) return;
    event.preventDefault();
    const spots = (event.currentTarget as HTMLElement).querySelectorAll("button");
    spots[plan.places.indexOf(next)]?.focus();
  }

  return (
    // As an application, it gets the arrow keys that a screen reader would keep for itself.
    <div
      class="spots"
      role="application"
      aria-label={t("floor-plan")}
      aria-describedby={keysId}
      onKeyDown={onKeyDown}
    >
      {plan.places.map((place) => {
        const looks = [
          lit.has(place) && "is-lit",
          place === chosen && "is-chosen",
          book.room(place) && "is-room",
        ];
        return (
          <button
            key={place}
            type="button"
            class={["spot", ...looks].filter(Boolean).join(" ")}
            style={plan.css(plan.box(place))}
            aria-label={describePlace(office, place, lit.get(place))}
            aria-current={place === chosen}
            data-place={place}
            tabIndex={place === current ? 0 : -1}
            onFocus={() => visit({ place, home })}
            onClick={() => onTap(place)}
          />
        );
      })}
      <p id={keysId} hidden>
        {t("plan-keys")}
      </p>
    </div>
  );
}
