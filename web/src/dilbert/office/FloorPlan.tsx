/** The office on paper, with its rooms' signs and the path that is being considered. */
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../shell/language";
import { lookUp } from "../art/ids";
import { Pictogram } from "../art/Pictogram";
import { ConsultantPicture } from "../art/Pictures";
import type { Book } from "../book";
import type { Office } from "../cast";
import type { Room } from "../types";
import { Paper } from "./Paper";
import { describePlace, signatureWanted } from "./places";

interface Props {
  book: Book;
  office?: Office | undefined;
  /** From where one stands to the chosen place. */
  path?: string[] | undefined;
  /** For each place beyond a walk, the least roll with which a run reaches it. */
  rolls?: Record<string, number> | undefined;
  /** Buttons for the places. They speak for the rooms' signs. */
  spots?: JSX.Element | undefined;
  children?: ComponentChildren;
}

export function FloorPlan({
  book,
  office,
  path = [],
  rolls = {},
  spots,
  children,
}: Props): JSX.Element {
  const { plan, pack } = book;
  const paper = useMemo(() => <Paper book={book} />, [book]);
  return (
    <div class="plan-frame">
      <div class="plan" style={{ "--columns": plan.width, "--rows": plan.height }}>
        {paper}
        {spots}
        <div aria-hidden={Boolean(spots)}>
          {pack.rooms.map((room) => (
            <Sign
              key={room.id}
              book={book}
              office={office}
              room={room}
              roll={lookUp(rolls, room.id)}
            />
          ))}
        </div>
        <svg class="route" viewBox={`0 0 ${plan.width} ${plan.height}`} aria-hidden="true">
          <polyline points={path.map((place) => Object.values(plan.middle(place))).join(" ")} />
        </svg>
        {children}
      </div>
    </div>
  );
}

/** A room's name, with a pen if a project needs its signature, and a word if that would free me. */
function Sign({
  book,
  office,
  room,
  roll,
}: Pick<Props, "book" | "office"> & { room: Room; roll: number | undefined }): JSX.Element {
  const box = book.plan.box(room.id);
  const wanted = office ? signatureWanted(office, room) : room.signature && "theirs";
  const isClosed = room.id === office?.view.closed;
  const consultant = room.kind === "conference" && book.consultant(office?.view.consultant);
  return (
    <div
      class={`sign${box.height === 1 ? " is-low" : ""}`}
      style={book.plan.css(box)}
      role="img"
      aria-label={office ? describePlace(office, room.id) : book.name(room.id)}
      data-room={room.id}
      data-wanted={wanted}
    >
      {box.width > 1 ? (
        <span class="room-name">{book.name(room.id)}</span>
      ) : (
        <Pictogram name={room.icon} />
      )}
      <span class="room-marks">
        {roll && <i class="needs-roll" data-roll={roll} />}
        {isClosed && <Pictogram name="cone" />}
        {wanted && (
          <span class="pen">
            {wanted === "frees" ? <b>{t("frees-you")}</b> : <Pictogram name="pen" />}
          </span>
        )}
        {consultant && <ConsultantPicture consultant={consultant} />}
      </span>
    </div>
  );
}
