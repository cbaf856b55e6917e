/** Picks the screen for this moment of a game. */
import type { JSX } from "preact";
import type { Session } from "../../shell/game";
import { useOwnStaging } from "../motion/staging";
import type { View } from "../types";
import { Building } from "./Building";
import { useNews } from "./news";
import { Picking } from "./Picking";
import { Waiting } from "./Waiting";

export function Play({ session }: { session: Session }): JSX.Element {
  const { table } = session;
  const view = table.view as View;
  useNews(table);
  useOwnStaging(view);
  if (view.position && table.prompt) {
    const key = `${table.seat} ${table.prompt.id}`;
    return <Building key={key} session={session} view={view} position={view.position} />;
  }
  if (view.phase === "build") return <Waiting session={session} view={view} />;
  return <Picking session={session} view={view} />;
}
