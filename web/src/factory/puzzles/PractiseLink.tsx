/** The way from a finished game to the costly rounds that wait, if any do. */
import type { JSX } from "preact";
import { t } from "../../shell/language";
import { Link } from "../../shell/router";
import { useBox } from "../useBox";
import { useMistakes } from "./mistakes";

export function PractiseLink(): JSX.Element | null {
  const [box, mistakes] = [useBox(), useMistakes()];
  const [first] = mistakes;
  if (!first) return null;
  return (
    <Link to={`${box.id}/puzzles#${first.id}`} class="button">
      {t("practise", { count: mistakes.length })}
    </Link>
  );
}
