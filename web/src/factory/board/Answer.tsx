/** The best build with its bill, beside the player's own if that is legal. */
import "./answer.css";
import type { JSX } from "preact";
import { t } from "../../shell/language";
import { BuildPicture } from "../best/BuildPicture";
import { Comparison } from "../best/Comparison";
import { useVerdict } from "../editor/useVerdict";
import { Bill } from "../editor/Verdict";
import { coloring } from "../floor/coloring";
import type { Piece, Position } from "../types";

interface Props {
  position: Position;
  own: Piece[] | undefined;
  best: Piece[];
  isProven: boolean;
}

export function Answer(props: Props): JSX.Element {
  return (
    <>
      {props.own ? <Comparison {...props} /> : <Alone {...props} />}
      <p class="comparison-note answer-note">{t("compare-key")}</p>
    </>
  );
}

function Alone({ position, best, isProven }: Props): JSX.Element {
  const { judged } = useVerdict(position, best);
  return (
    <section class="lone-answer" data-side="best">
      <BuildPicture
        floor={position.floor}
        pieces={best}
        before={position.pieces}
        coloring={judged && coloring(judged.pieces, judged.verdict.paint)}
        label={isProven ? t("compare-best") : t("compare-found")}
        machine={position.machine}
      />
      <Bill verdict={judged?.verdict} />
    </section>
  );
}
