/** One click from here to playing. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Json } from "./api";
import { Dialog } from "./Dialog";
import { type GameClient, games } from "./game";
import { hasMessage, t } from "./language";
import { MyGames } from "./MyGames";
import { myName, openTable } from "./myTables";
import { NameForm } from "./NameForm";
import { complain } from "./Notice";
import { Page } from "./Page";
import { Link } from "./router";
import { recall, remember } from "./storage";

export function FrontPage(): JSX.Element {
  return (
    <Page>
      <div class="front">
        <Contents />
        {[...games.values()].map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
        <MyGames />
        <footer>
          <p>{t("unofficial")}</p>
          <Link to="record">{t("open-record")}</Link>
          <a href="docs">API</a>
        </footer>
      </div>
    </Page>
  );
}

/** One game fills a screen, so nothing else would say that there are more. */
function Contents(): JSX.Element {
  function goTo(id: string): void {
    const card = document.querySelector(`.game-card[data-game="${id}"]`);
    card?.scrollIntoView();
    card?.querySelector("button")?.focus();
  }
  return (
    <nav class="contents" aria-label={t("game")}>
      {[...games.keys()].map((id) => (
        <button key={id} type="button" onClick={() => goTo(id)}>
          {t(`title-${id}`)}
        </button>
      ))}
    </nav>
  );
}

function GameCard({ game }: { game: GameClient }): JSX.Element {
  const key = `options/${game.id}`;
  const [options, setOptions] = useState(() => recall<Json>(key, {}));
  const [isInviting, setInviting] = useState(false);

  function choose(chosen: Json): void {
    remember(key, chosen);
    setOptions(chosen);
  }

  async function host(name: string): Promise<void> {
    await openTable(game.id, name, game.forFriends?.(options) ?? options);
    myName.value = name;
  }

  return (
    <section class="game-card" data-game={game.id} aria-label={t(`title-${game.id}`)}>
      <div class="cover" aria-hidden="true">
        <game.Cover />
      </div>
      <div class="pitch">
        <h1>{t(`title-${game.id}`)}</h1>
        <p>{t(`blurb-${game.id}`)}</p>
        <div class="buttons">
          <SoloButton game={game} options={options} />
          <button type="button" class="primary" onClick={() => setInviting(true)}>
            {t("play-with-friends")}
          </button>
        </div>
        <div class="buttons">
          {game.Learn && (
            <Link to={`learn/${game.id}`} class="button">
              {t("learn")}
            </Link>
          )}
          <Link to={`rules/${game.id}`} class="button">
            {t("rules")}
          </Link>
        </div>
        <div class="game-pages">
          {Object.keys(game.pages ?? {})
            .filter((name) => hasMessage(`page-${name}`))
            .map((name) => (
              <Link key={name} to={`${game.id}/${name}`} class="button">
                {t(`page-${name}`)}
              </Link>
            ))}
        </div>
        <game.OptionsForm options={options} isSolo onChange={choose} />
      </div>
      {isInviting && (
        <Dialog title={t("play-with-friends")} onClose={() => setInviting(false)}>
          <p>{t("open-table-text")}</p>
          <NameForm initial={myName.value} submit={t("open-table")} autofocus onSubmit={host} />
        </Dialog>
      )}
    </section>
  );
}

interface SoloProps {
  game: GameClient;
  options: Json;
  label?: string;
}

export function SoloButton({ game, options, label }: SoloProps): JSX.Element {
  const [isOpening, setOpening] = useState(false);
  async function play(): Promise<void> {
    setOpening(true);
    await openTable(game.id, myName.value || t("player"), options, game.soloBots).catch(complain);
    setOpening(false);
  }
  return (
    <button type="button" class="primary" disabled={isOpening} onClick={play}>
      {label ?? (game.soloBots.length ? t("play-bots") : t("play-solo"))}
    </button>
  );
}
