/** The editor agrees with the checker, on the cases that tests/factory/test_shared_cases.py holds it to. */
import { expect, test } from "vitest";
import cases from "../../tests/factory/data/layouts.json";
import { FUN, FUNNER } from "../src/factory/boxes";
import { outputsLeft, SupplyStock } from "../src/factory/editor/stock";
import { pieces } from "../src/factory/floor/notation";
import { Layout, sharedColors } from "../src/factory/layout";

test.each(cases)("$name", (each) => {
  const box = each.game === FUN.id ? FUN : FUNNER;
  const site = { box, floor: [], machine: each.machine };
  const layout = new Layout(box, pieces(each.pieces));
  const networks = layout.parts
    .map((part) => layout.network(part))
    .filter((parts, index) => !parts.some((part) => layout.parts.indexOf(part) < index))
    .map((parts) => {
      const cells = parts.map(({ at }) => at).sort();
      return `${cells.join(" ")}: ${sharedColors(parts).sort().join(" ")}`;
    });
  const stock = new SupplyStock(site, layout.pieces);
  const output = outputsLeft(site, layout.pieces) > 0 ? ["output"] : [];
  expect(each).toMatchObject({
    networks: networks.sort(),
    has_open_end: layout.hasOpenEnd,
    in_stock: [...box.colors.filter((color) => stock.has(color)), ...output],
  });
});
