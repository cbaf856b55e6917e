/** The server's types for this game. */
import type * as Api from "../../generated/api";

export type {
  Adjust,
  Diary,
  DilbertOptions,
  DilbertView as View,
  EmployeeView,
  Event as GameEvent,
  Handbook,
  Move,
  Play,
  ProjectView,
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
