/** The scene that is being told. */
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Icon } from "../../shell/Icon";
import { t } from "../../shell/language";
import { Die } from "../art/Die";
import { Figure } from "../art/Figure";
import { ConsultantPicture, ProjectPicture } from "../art/Pictures";
import { fullName, labelOf, type Office } from "../cast";
import { Face, Friend } from "../table/Face";
import { MemoInPlay, PlayedMemo } from "../table/Memos";
import { Outcome } from "../table/Outcome";
import { ProjectCost } from "../table/Projects";
import { flyNumbers } from "./flying";
import { Line, numbersOf } from "./Line";
import { aimOf, sentence } from "./sentence";
import type { Scene } from "./teller";
import type { Story } from "./useTeller";

interface Props {
  story: Story;
  /** A tap when there is nothing left to hurry. */
  onIdleTap?: (() => void) | undefined;
  /** What the table waits for, for when all is told. */
  children?: ComponentChildren;
}

export function Stage({ story, onIdleTap, children }: Props): JSX.Element {
  const { teller, office, stage, isTold, isShown } = story;
  const [scene, beat] = [teller.scene.value, teller.beat.value];
  useLayoutEffect(() => {
    stage.current?.scrollTo(0, scene?.lines.length ? stage.current.scrollHeight : 0);
    if (beat && !isTold) flyNumbers(beat, stage.current);
  }, [beat]);

  function tap(): void {
    if (isShown) onIdleTap?.();
    teller.hurry();
  }

  return (
    <>
      {/* biome-ignore lint/a11y: the button below does the same for keys */}
      <div ref={stage} class="theatre" tabIndex={-1} data-telling={!isTold} onClick={tap}>
        {scene ? (
          <div key={scene.lead[0].number} class={`scene is-${scene.kind}`}>
            <Heading office={office} scene={scene} />
            <ol class="lines">
              {scene.lines.map((line) => (
                <Line
                  key={line[0].number}
                  office={office}
                  beat={line}
                  under={subjectOf(scene, line[0].number)}
                />
              ))}
            </ol>
          </div>
        ) : (
          <Present office={office} />
        )}
      </div>
      {teller.awaitsRoll.value ? (
        <button type="button" class="primary roll" data-focus-home onClick={tap}>
          <span aria-hidden="true">
            <Die value={5} />
          </span>{" "}
          {t("roll-the-die")}
        </button>
      ) : isTold ? (
        children
      ) : (
        <button
          type="button"
          class="plain hurry"
          aria-label={t("hurry")}
          data-instant
          onClick={tap}
        >
          <Icon name="skip" />
        </button>
      )}
    </>
  );
}

/** The card that is held up, or the room whose die has just been rolled. */
function subjectOf({ lead, lines }: Scene, before: number): string | undefined {
  const roll = lines.findLast(([{ kind, number }]) => kind === "table" && number < before);
  return (roll ?? lead)[0].what;
}

/** For a page that has just been opened, and has told nothing yet. */
function Present({ office }: { office: Office }): JSX.Element {
  const { view } = office;
  if (view.played) return <PlayedMemo office={office} />;
  if (!view.pending) return <Outcome office={office} />;
  const who = view.seat ?? view.turn;
  return (
    <div class="scene">
      <header>
        <Face office={office} who={who} />
        <b>{fullName(office, who)}</b>
      </header>
    </div>
  );
}

function Heading({ office, scene }: { office: Office; scene: Scene }): JSX.Element {
  const { book } = office;
  const { kind, lead } = scene;
  const [first] = lead;
  const { what = "", amount = 0, turn } = first;
  const events = numbersOf(lead);
  const [project, consultant] = [book.project(what), book.consultant(what)];
  if (kind === "memo") {
    return (
      <div data-events={events}>
        <MemoInPlay office={office} card={what} aim={aimOf(first)} target={first.other} />
      </div>
    );
  }
  if (kind === "end") return <Outcome office={office} />;
  if (kind === "project" || kind === "consultant") {
    return (
      <header class="card" data-events={events}>
        {project && <ProjectPicture project={project} />}
        {consultant && <ConsultantPicture consultant={consultant} />}
        <div>
          <b>
            {sentence(office, lead)} {project && <ProjectCost amount={project.happiness ?? 0} />}
          </b>
          {book.line(what) && <span>{book.line(what)}</span>}
          <q>{book.joke(what)}</q>
        </div>
      </header>
    );
  }
  if (kind === "walk") {
    return (
      <header data-events={events}>
        <Face office={office} who={turn} />
        <b>{sentence(office, lead)}</b>
        <Friend office={office} who={turn} />
        {first.kind === "run" && <Die value={amount} />}
      </header>
    );
  }
  return (
    <header>
      {kind === "review" ? <Figure character="boss" /> : <Face office={office} who={turn} />}
      <b>{kind === "review" ? t("boss-review") : labelOf(office, turn)}</b>
      <Friend office={office} who={turn} />
    </header>
  );
}
