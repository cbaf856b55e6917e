/** Sticky notes: a hand of them, and choosing what one is played on. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../shell/Dialog";
import { numeral, t } from "../../shell/language";
import { Figure } from "../art/Figure";
import { type Book, nameOf, type Scene } from "../book";
import type { Play } from "../types";
import { Project } from "./Projects";

export function Note({
  book,
  card,
  player,
}: {
  book: Book;
  card: string;
  player?: string | undefined;
}): JSX.Element {
  return (
    <>
      <b>{book.name(card)}</b>
      <span>{book.lineFor(card, player)}</span>
      {book.gifts(card).map(({ token, who = "you" }) => (
        <small key={token}>
          {t("token-rule", {
            rule: book.lineFor(token, who === "you" ? player : t("token-holder")),
          })}
        </small>
      ))}
      <q>{book.joke(card)}</q>
    </>
  );
}

interface HandProps {
  scene: Scene;
  /** The cards that a tap does something with. */
  lit: string[];
  onTap: (card: string) => void;
}

export function Hand({ scene: { book, view }, lit, onTap }: HandProps): JSX.Element {
  return (
    <div class="hand">
      {view.hand.map(({ card, why_not }, index) => (
        <button
          key={`${card} ${index}`}
          type="button"
          class="note"
          data-memo={card}
          disabled={!lit.includes(card)}
          onClick={() => onTap(card)}
        >
          <Note book={book} card={card} />
          {why_not && !lit.includes(card) && <em>{t(`why-not-${why_not}`)}</em>}
        </button>
      ))}
      {!view.hand.length && <p class="quiet">{t("no-memos")}</p>}
    </div>
  );
}

interface AimProps {
  scene: Scene;
  /** Every listed way to play one card. */
  plays: Play[];
  onPlay: (play: Play) => void;
  onClose: () => void;
}

const ASPECTS = ["project", "target", "room"] as const;

/** Narrows the listed plays down, one question at a time. */
export function Aim({ scene, plays, onPlay, onClose }: AimProps): JSX.Element {
  const { book, view } = scene;
  const [chosen, setChosen] = useState<Partial<Play>>({});
  const left = plays.filter((play) =>
    ASPECTS.every((key) => !(key in chosen) || play[key] === chosen[key]),
  );
  const [first] = left;
  const open = ASPECTS.filter((key) => !(key in chosen) && first?.[key] !== undefined);
  const [aspect] = open;

  function choose(play: Play): void {
    if (aspect && open.length > 1) setChosen({ ...chosen, [aspect]: play[aspect] });
    else onPlay(play);
  }

  function label(play: Play): JSX.Element | string {
    const project = view.projects[play.project ?? -1];
    const employee = view.employees[play.target ?? -1];
    if (aspect === "project" && project) return <Project scene={scene} project={project} />;
    if (aspect !== "target" || !employee) return aspect ? book.name(play.room) : t("play-memo");
    return (
      <>
        <Figure character={employee.character} /> <bdi>{nameOf(scene, play.target)}</bdi>{" "}
        <b class="score">{numeral(employee.score)}</b>
      </>
    );
  }

  const options = left.filter(
    (play, index) => left.findIndex((other) => !aspect || other[aspect] === play[aspect]) === index,
  );
  return (
    <Dialog title={aspect ? t(`aim-${aspect}`) : book.name(plays[0]?.card)} onClose={onClose}>
      <div class="note">
        <Note book={book} card={plays[0]?.card ?? ""} />
      </div>
      <div class={`options is-${aspect}`}>
        {options.map((play) => (
          <button
            key={JSON.stringify([aspect, play])}
            type="button"
            class={aspect ? "" : "primary"}
            onClick={() => choose(play)}
          >
            {label(play)}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
