/** Choosing what a memo is played on. It narrows the listed plays down, one question at a time. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../shell/Dialog";
import { numeral, t } from "../../shell/language";
import { fullName, type Office } from "../cast";
import type { Play as Played } from "../types";
import { Face } from "./Face";
import { Note, noteLook } from "./Memos";
import { Project } from "./Projects";
import { reasonWords } from "./reasons";

type Play = Omit<Played, "type"> & { type: "play" | "discard" };

interface Props {
  office: Office;
  card: string;
  /** Every listed way to play it, or to discard it. */
  plays: Play[];
  onPlay: (play: Play) => void;
  onClose: () => void;
}

const ASPECTS = ["project", "target", "room"] as const;

export function Aiming({ office, card, plays, onPlay, onClose }: Props): JSX.Element {
  const { book, view } = office;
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
    if (aspect === "project" && project) return <Project office={office} project={project} />;
    if (aspect !== "target" || !employee)
      return aspect ? book.name(play.room) : t(`${play.type}-memo`);
    return (
      <>
        <Face office={office} who={play.target} />
        <span>
          <bdi>{fullName(office, play.target ?? 0)}</bdi>
          <small>
            {t("happiness-and-score", {
              happiness: numeral(employee.happiness),
              score: numeral(employee.score),
            })}
          </small>
        </span>
      </>
    );
  }

  /** Those who cannot be chosen, and why. */
  function spared(): [number, string][] {
    const reasons = view.hand.find((held) => held.card === card)?.spared ?? [];
    const team = view.projects[chosen.project ?? -1]?.team ?? [];
    return office.players.flatMap((_, who): [number, string][] => {
      if (who === view.seat || left.some(({ target }) => target === who)) return [];
      const reason = reasons.find((each) => each.who === who)?.reason;
      const isOnIt = team.some((member) => member.who === who);
      return [
        [
          who,
          reason ? reasonWords(book, reason) : isOnIt ? t("already-on-it") : t("why-no-effect"),
        ],
      ];
    });
  }

  const options = left.filter(
    (play, index) => left.findIndex((other) => !aspect || other[aspect] === play[aspect]) === index,
  );
  return (
    <Dialog title={aspect ? t(`aim-${aspect}`) : book.name(card)} onClose={onClose}>
      <div class={noteLook(book, card)}>
        <Note book={book} card={card} />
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
      {aspect === "target" &&
        spared().map(([who, why]) => (
          <p key={who} class="line quiet">
            <Face office={office} who={who} />
            <span>{t("not-on", { name: fullName(office, who), why })}</span>
          </p>
        ))}
    </Dialog>
  );
}
