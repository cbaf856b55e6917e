/**
 * The board just after an event, for the moments between two of the server's views.
 * It copies what the event says, and decides no rule: the next view replaces it.
 */
import type { Book } from "../book";
import type { EmployeeView, ProjectView, View } from "../types";
import type { Entry } from "./log";

/** `ahead` is the next view, which knows anyone who is hired on the way. */
export function after(view: View, entry: Entry, book: Pick<Book, "pack">, ahead: View): View {
  const { kind, amount = 0, what = "", source = "" } = entry;
  const who = entry.who ?? -1;
  const change = (
    made: (each: EmployeeView) => Partial<EmployeeView>,
    whose = who,
    from = view,
  ) => ({
    ...from,
    employees: from.employees.map((each, n) => (n === whose ? { ...each, ...made(each) } : each)),
  });
  const onProject = (made: (each: ProjectView) => Partial<ProjectView>, card = what) => ({
    ...view,
    projects: view.projects.map((each) => (each.card === card ? { ...each, ...made(each) } : each)),
  });
  const moveBy = (steps: number) => (each: EmployeeView) => {
    const worth = (cubicle: number) => book.pack.cubicles[cubicle] ?? 0;
    const cubicle = each.cubicle + steps;
    return { cubicle, score: each.score + worth(cubicle) - worth(each.cubicle) };
  };

  switch (kind) {
    case "turn":
      return { ...view, turn: who, round: view.round + +(who === view.starter), pending: null };
    case "play":
      return who === view.seat
        ? { ...view, hand: without(view.hand, (each) => each.card === what) }
        : view;
    case "move":
    case "send":
      return change(() => ({ place: entry.path?.at(-1) ?? what }));
    case "knock-down":
    case "stand-up":
      return change(() => ({ is_down: kind === "knock-down" }));
    case "happiness":
      return change((each) => ({ happiness: each.happiness + amount, score: each.score + amount }));
    case "cubicle":
      return change(moveBy(-amount), entry.other ?? -1, change(moveBy(amount)));
    case "token":
      return change(({ tokens }) => ({ tokens: [...tokens, what] }));
    case "token-gone":
      return change(({ tokens }) => ({ tokens: without(tokens, (each) => each === what) }));
    case "stand-in":
      return {
        ...view,
        employees: [...view.employees, ...ahead.employees.slice(view.employees.length)],
      };
    case "project":
      return onProject(() => ({ card: what, team: [], signed: [] }), entry.replaces);
    case "join": {
      const review = book.pack.projects.find(({ id }) => id === what)?.happiness ?? 0;
      const later = ahead.projects
        .find(({ card }) => card === what)
        ?.team.find((m) => m.who === who);
      return onProject(({ team }) => ({ team: [...team, later ?? { who, why: null, review }] }));
    }
    case "leave":
      return onProject(({ team }) => ({ team: team.filter((member) => member.who !== who) }));
    case "sign":
      return onProject(({ signed }) => ({ signed: [...signed, source] }));
    case "unsign":
      return onProject(({ signed }) => ({ signed: signed.slice(0, -1) }));
    case "consultant":
    case "consultant-gone":
      return { ...view, consultant: kind === "consultant" ? what : null };
    case "close":
      return { ...view, closed: what };
    case "pace":
      return { ...view, pace: amount };
    case "boss":
      return { ...view, boss: view.boss + amount };
    default:
      return view;
  }
}

function without<T>(items: T[], isIt: (item: T) => boolean): T[] {
  const found = items.findIndex(isIt);
  return items.filter((_, index) => index !== found);
}
