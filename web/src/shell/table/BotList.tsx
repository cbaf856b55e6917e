/** A game's bots to choose from, each with how strong it is and how it plays. */
import type { JSX } from "preact";
import { type GameInfo, request } from "../api";
import { useLoaded } from "../Loading";
import { hasMessage, t } from "../language";

/** Weakest first. */
export function useBots(game: string): string[] {
  const known = useLoaded(() => request<GameInfo[]>("GET", "api/games")).value;
  return known?.find(({ id }) => id === game)?.bots ?? [];
}

interface Props {
  game: string;
  bots: string[];
  isBusy?: boolean;
  onChoose: (bot: string) => void;
}

export function BotList({ game, bots, isBusy, onChoose }: Props): JSX.Element {
  return (
    <div class="bot-list">
      {bots.map((bot, index) => {
        const [level, most] = [index + 1, bots.length];
        const about = `bot-${bot}-${game}`;
        return (
          <button
            key={bot}
            type="button"
            data-bot={bot}
            disabled={isBusy}
            onClick={() => onChoose(bot)}
          >
            <b>{t(`bot-${bot}`)}</b>
            <span role="img" aria-label={t("bot-strength", { level, most })}>
              {"★".repeat(level).padEnd(most, "☆")}
            </span>
            {hasMessage(about) && <small>{t(about)}</small>}
          </button>
        );
      })}
    </div>
  );
}
