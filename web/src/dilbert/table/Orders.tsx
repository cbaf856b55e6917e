/** Standing orders: when to be asked about an answer. Nobody else sees them. */
import type { JSX } from "preact";
import { Choice } from "../../shell/Choice";
import { t } from "../../shell/language";
import type { Book } from "../book";
import type { View } from "../types";

const FOR_ALL = ["always", "mine", "never"];
const labelled = (all: string[]) => all.map((ask): [string, string] => [ask, t(`orders-${ask}`)]);

interface Props {
  book: Book;
  view: View;
  card: string;
  onChange: (orders: { ask: string; card: string }) => void;
}

export function CardOrders({ book, view, card, onChange }: Props): JSX.Element | null {
  const orders = view.hand.find((held) => held.card === card)?.orders;
  if (!orders || view.rules === 1) return null;
  return (
    <Choice<string>
      label={t("card-orders", { card: book.name(card) })}
      value={orders}
      choices={labelled([...FOR_ALL, "play"])}
      onChange={(ask) => onChange({ ask, card })}
    />
  );
}

export function AllOrders({
  view,
  onChange,
}: {
  view: View;
  onChange: (orders: { ask: string }) => void;
}): JSX.Element {
  return (
    <Choice<string>
      label={t("standing-orders")}
      value={view.employees[view.seat ?? 0]?.orders ?? ""}
      choices={labelled(FOR_ALL)}
      onChange={(ask) => onChange({ ask })}
    />
  );
}
