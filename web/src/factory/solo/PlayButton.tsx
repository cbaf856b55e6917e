import type { JSX } from "preact";
import type { Json } from "../../shell/api";
import { SoloButton } from "../../shell/FrontPage";
import { type GameClient, games } from "../../shell/game";

export const GAME = "factory-funner";

export function PlayButton(props: { options: Json; label: string }): JSX.Element {
  return <SoloButton game={games.get(GAME) as GameClient} {...props} />;
}
