/** The server's types for this game. */
import type * as Api from "../../generated/api";
import type { Session } from "../shell/game";

export type {
  Adjust,
  Diary,
  DilbertOptions,
  DilbertView as View,
  EmployeeView,
  Event as GameEvent,
  Handbook,
  HeldMemo,
  Lesson,
  Move,
  Play,
  ProjectView,
  Prompt,
  Reason,
  Room,
} from "../../generated/api";

export type Action =
  Api.Move | Api.Run | Api.Play | Api.Discard | Api.Sign | Api.Decline | Api.Reply | Api.Adjust;

export function ofType<T extends Action["type"]>(actions: unknown[] | undefined, type: T) {
  return (
    (actions as Action[] | undefined)?.filter(
      (action): action is Extract<Action, { type: T }> => action.type === type,
    ) ?? []
  );
}

/** What the desk needs of a table, or of the lesson. */
export interface Seat
  extends Pick<Session, "act" | "isBusy">,
    Partial<Pick<Session, "actAside" | "hurry">> {
  /** Only if the player has something to decide. */
  prompt: Api.Prompt | null;
}
