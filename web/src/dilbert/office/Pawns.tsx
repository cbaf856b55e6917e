/** The employees on the plan. One who has moved walks there, along the path in the log. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../shell/language";
import { prefersStillness } from "../../shell/motion";
import { labelOf, type Office } from "../cast";
import { type Beat, MS_A_STEP } from "../story/beats";
import { PACES, pace } from "../story/useTeller";
import { Face } from "../table/Face";
import type { EmployeeView } from "../types";
import { placeName } from "./places";
import type { Box } from "./plan";

const SIZE = 0.82;
const SIZE_IN_LOW_ROOM = 0.72;

interface Props {
  office: Office;
  /** Who would be knocked down by the move being considered. */
  threatened?: number[] | undefined;
  /** What is being told now. */
  beat?: Beat | undefined;
}

export function Pawns(props: Props): JSX.Element {
  return (
    <>
      {props.office.view.employees.map((employee, who) => (
        <Pawn key={employee.character} {...props} employee={employee} who={who} />
      ))}
    </>
  );
}

function Pawn({
  office,
  threatened,
  beat,
  employee,
  who,
}: Props & { employee: EmployeeView; who: number }): JSX.Element {
  const { book, view } = office;
  const element = useRef<HTMLDivElement>(null);
  const shownAt = useRef(employee.place);
  const box = standingAt(office, who, employee.place);

  useLayoutEffect(() => {
    const from = shownAt.current;
    shownAt.current = employee.place;
    if (from === employee.place || prefersStillness()) return;
    const walked = beat?.find((each) => each.kind === "move" && each.who === who)?.path ?? [];
    const places = walked[0] === from ? walked : [from];
    const stops = places
      .filter((place) => place !== employee.place)
      .map((place) => {
        const { x, y } = book.plan.middle(place);
        return book.plan.css({ ...box, x: x - box.width / 2, y: y - box.height / 2 });
      });
    element.current?.animate(
      [...stops, book.plan.css(box)],
      PACES[pace.peek()] * Math.max(300, MS_A_STEP * (stops.length + 1)),
    );
  }, [employee.place]);

  const looks = [
    who === view.seat && "is-me",
    who === view.turn && view.pending?.about !== "review" && "is-moving",
    employee.is_down && "is-down",
    threatened?.includes(who) && "is-threatened",
  ];
  return (
    <div
      ref={element}
      class={["pawn", ...looks].filter(Boolean).join(" ")}
      style={book.plan.css(box)}
      role="img"
      aria-label={t("pawn", {
        name: labelOf(office, who),
        place: placeName(office, employee.place),
        pose: employee.is_down ? "down" : "up",
      })}
      data-at={employee.place}
    >
      <Face office={office} who={who} />
    </div>
  );
}

/** Those in a room stand in a row along its bottom wall: in a low one, to the side of its name. */
function standingAt({ book, view }: Office, who: number, place: string): Box {
  const room = book.plan.box(place);
  const crowd = view.employees.flatMap((each, index) => (each.place === place ? [index] : []));
  const isLow = book.room(place) && room.height === 1;
  const size = isLow ? SIZE_IN_LOW_ROOM : SIZE;
  const gap = Math.min(size, (room.width - size - 0.1) / Math.max(1, crowd.length - 1));
  const spare = room.width - size - gap * (crowd.length - 1);
  const x = room.x + (isLow ? spare - 0.05 : spare / 2) + gap * crowd.indexOf(who);
  return { x, y: room.y + room.height - size - 0.07, width: size, height: size };
}
