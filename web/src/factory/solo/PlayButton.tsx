import type { JSX } from "preact";
import type { Json } from "../../shell/api";
import { type GameClient, games } from "../../shell/game";
import { SoloButton } from "../../shell/SoloButton";
import { useBox } from "../useBox";

export function PlayButton(props: { options: Json; label: string }): JSX.Element {
  const box = useBox();
  return <SoloButton game={games.get(box.id) as GameClient} {...props} />;
}
