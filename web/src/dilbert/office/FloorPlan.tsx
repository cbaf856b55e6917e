/** The office on paper. It lights what it is told to, and reports taps. */
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../shell/language";
import { Pictogram } from "../art/Figure";
import { type Book, missing } from "../book";
import type { Room, View } from "../types";

interface Props {
  book: Book;
  view?: View;
  /** The places within a walk. */
  lit?: Set<string>;
  /** The places within a run, with the roll that each needs. */
  running?: Record<string, number>;
  /** From where one stands to the chosen place. */
  path?: string[];
  onTap?: (place: string) => void;
  children?: ComponentChildren;
}

export function FloorPlan({
  book,
  view,
  lit,
  running = {},
  path = [],
  onTap,
  children,
}: Props): JSX.Element {
  const { plan, pack } = book;
  const paper = useMemo(() => <Paper book={book} />, [book]);
  const spaces = plan.cells.filter(({ space }) => lit?.has(space) || space in running);

  const closed = view?.closed;

  /** A pen where a project needs the room's signature; a marked one where a project of mine does. */
  function pen({ id, signature }: Room): JSX.Element | null {
    const needing = view?.projects.filter((project) =>
      missing(book, project).includes(signature ?? ""),
    );
    if (!signature || id === closed || needing?.length === 0) return null;
    const isMine = needing?.some(({ team }) => team.some(({ who }) => who === view?.seat));
    return (
      <span class={isMine ? "pen is-mine" : "pen"}>
        <Pictogram name="pen" />
      </span>
    );
  }

  function spot(place: string, label: string, content?: ComponentChildren): JSX.Element {
    const looks = [
      lit?.has(place) && "is-lit",
      place === path.at(-1) && "is-chosen",
      content && "is-room",
      content && plan.box(place).height === 1 && "is-low",
    ];
    return (
      <button
        key={place}
        type="button"
        class={["spot", ...looks].filter(Boolean).join(" ")}
        style={plan.css(plan.box(place))}
        aria-label={label}
        data-place={place}
        disabled={!onTap}
        onClick={() => onTap?.(place)}
      >
        {content}
        {Object.hasOwn(running, place) && <i class="needs-roll">{running[place]}+</i>}
      </button>
    );
  }

  return (
    <div class="plan-frame">
      <div class="plan" style={{ "--columns": plan.width, "--rows": plan.height }}>
        {paper}
        {spaces.map(({ space }) => spot(space, t("hallway-space", { space })))}
        {pack.rooms.map((room) =>
          spot(
            room.id,
            book.name(room.id),
            <>
              <span class="room-icons">
                <Pictogram name={room.id === closed ? "cone" : room.icon} />
                {pen(room)}
              </span>
              {plan.box(room.id).width > 1 && <span class="room-name">{book.name(room.id)}</span>}
            </>,
          ),
        )}
        <svg class="route" viewBox={`0 0 ${plan.width} ${plan.height}`} aria-hidden="true">
          <polyline points={path.map((place) => Object.values(plan.middle(place))).join(" ")} />
        </svg>
        {children}
      </div>
    </div>
  );
}

function Paper({ book }: { book: Book }): JSX.Element {
  const { plan, pack } = book;
  const { walls, doors } = plan.outlines();
  const fixed: Record<string, string> = { ".": "hallway", "#": "wall", "=": "partition" };
  const look = (mark: string) => {
    const room = pack.rooms.find(({ letter }) => letter === mark);
    return fixed[mark] ?? (room?.signature ? "signing" : (room?.kind ?? "office"));
  };
  return (
    <svg viewBox={`0 0 ${plan.width} ${plan.height}`} aria-hidden="true">
      {plan.cells.map(({ x, y, mark, space }) => (
        <rect key={space} class={`cell-${look(mark)}`} x={x} y={y} width={1} height={1} />
      ))}
      <path
        class="cubicle-lines"
        d={plan.cells
          .flatMap(({ x, y, mark }) => (mark === "=" ? [`M${x + 0.12} ${y + 0.8}v-.6h.76v.6`] : []))
          .join("")}
      />
      <path class="doors" d={doors} />
      <path class="walls" d={walls} />
    </svg>
  );
}
