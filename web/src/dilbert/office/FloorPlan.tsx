/** The office on paper, with its rooms' signs and the path that is being considered. */
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Pictogram } from "../art/Figure";
import type { Book, Scene } from "../book";
import type { Room } from "../types";
import { describePlace, signatureWanted } from "./places";

interface Props {
  book: Book;
  scene?: Scene;
  /** From where one stands to the chosen place. */
  path?: string[];
  /** Buttons for the places. They speak for the rooms' signs. */
  spots?: JSX.Element;
  children?: ComponentChildren;
}

export function FloorPlan({ book, scene, path = [], spots, children }: Props): JSX.Element {
  const { plan, pack } = book;
  const paper = useMemo(() => <Paper book={book} />, [book]);
  return (
    <div class="plan-frame">
      <div class="plan" style={{ "--columns": plan.width, "--rows": plan.height }}>
        {paper}
        {spots}
        <div aria-hidden={Boolean(spots)}>
          {pack.rooms.map((room) => (
            <Sign key={room.id} book={book} scene={scene} room={room} />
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

/** It has a pen if a project needs the room's signature, and a ringed one if one of mine does. */
function Sign({
  book,
  scene,
  room,
}: {
  book: Book;
  scene: Scene | undefined;
  room: Room;
}): JSX.Element {
  const box = book.plan.box(room.id);
  const pen = scene ? signatureWanted(scene, room) : room.signature;
  return (
    <div
      class={box.height === 1 ? "sign is-low" : "sign"}
      style={book.plan.css(box)}
      role="img"
      aria-label={scene ? describePlace(scene, room.id) : book.name(room.id)}
      data-room={room.id}
    >
      <span class="room-icons">
        <Pictogram name={room.id === scene?.view.closed ? "cone" : room.icon} />
        {pen && (
          <span class={pen === "mine" ? "pen is-mine" : "pen"}>
            <Pictogram name="pen" />
          </span>
        )}
      </span>
      {box.width > 1 && <span class="room-name">{book.name(room.id)}</span>}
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
