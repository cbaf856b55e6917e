/** The plan with its pawns, and the scores beside it: as a story has them, or at one moment. */
import type { JSX } from "preact";
import type { Office } from "../cast";
import type { Story } from "../story/useTeller";
import { Scores } from "../table/Scores";
import { FloorPlan } from "./FloorPlan";
import { Pawns } from "./Pawns";

type Props = ({ story: Story } | { office: Office }) & {
  path?: string[];
  threatened?: number[] | undefined;
  rolls?: Record<string, number> | undefined;
  spots?: JSX.Element;
};

export function Floor({ threatened, ...props }: Props): JSX.Element {
  const story = "story" in props ? props.story : undefined;
  const office = "story" in props ? props.story.office : props.office;
  const { plan } = office.book;
  const teller = story?.isTold ? undefined : story?.teller;
  return (
    <div class="desk-floor" style={{ "--shape": plan.width / plan.height }}>
      <FloorPlan
        book={office.book}
        office={office}
        path={props.path}
        rolls={props.rolls}
        spots={props.spots}
      >
        <Pawns office={office} threatened={threatened} beat={teller?.beat.value} />
      </FloorPlan>
      <Scores office={office} scene={teller?.scene.value} />
    </div>
  );
}
