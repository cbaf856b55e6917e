/** The cards' pictures. */
import type { JSX } from "preact";
import type { Consultant, Memo, Project } from "../../../generated/api";
import { binder } from "./binders";
import { memoMotif } from "./choosing";
import { box, type Drawing, flat } from "./drawing";
import { MOTIFS } from "./motifs";
import { Shapes } from "./Shapes";
import { visitor } from "./visitors";

export { memoTone } from "./choosing";

// Light in both themes, since the outlines are dark.
const CARD = flat("#fffaee", box(-2, -2, 52, 52, 8));

function Picture({ drawing }: { drawing: Drawing }): JSX.Element {
  return (
    <svg class="picture" viewBox="-2 -2 52 52" aria-hidden="true">
      <Shapes drawing={[CARD, ...drawing]} />
    </svg>
  );
}

export function MemoPicture({ memo }: { memo: Memo }): JSX.Element {
  return <Picture drawing={MOTIFS[memoMotif(memo)]} />;
}

export function ProjectPicture({ project }: { project: Project }): JSX.Element {
  return <Picture drawing={binder(project)} />;
}

export function ConsultantPicture({ consultant }: { consultant: Consultant }): JSX.Element {
  return <Picture drawing={visitor(consultant)} />;
}
