/** The list of puzzles, or the one that the address names. */
import "./puzzles.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { addMessages } from "../../shell/language";
import { Page } from "../../shell/Page";
import { FUNNER } from "../boxes";
import { inBox } from "../useBox";
import { Attempt } from "./Attempt";
import { PuzzleList } from "./PuzzleList";
import { PUZZLES } from "./puzzles";

addMessages(
  import.meta.glob<string>("./locales/lazy/*.ftl", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
);

export const PuzzlesPage = inBox(FUNNER, Puzzles);

function Puzzles(): JSX.Element {
  const [id, setId] = useState(location.hash.slice(1));
  useEffect(() => {
    const onChange = () => setId(location.hash.slice(1));
    addEventListener("hashchange", onChange);
    return () => removeEventListener("hashchange", onChange);
  }, []);
  const puzzle = PUZZLES.find((each) => each.id === id);
  return (
    <Page key={id} hasSound={puzzle !== undefined}>
      {puzzle ? <Attempt puzzle={puzzle} /> : <PuzzleList isUnknown={id !== ""} />}
    </Page>
  );
}
