/** Hands a box down to a game's screens. One page may show both games. */
import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Box } from "./box";

const OpenBox = createContext<Box | undefined>(undefined);

export function useBox(): Box {
  const box = useContext(OpenBox);
  if (!box) throw new Error("A factory screen must be made by inBox.");
  return box;
}

export function inBox<Props extends object>(
  box: Box,
  Screen: ComponentType<Props>,
): ComponentType<Props> {
  return (props) => (
    <OpenBox.Provider value={box}>
      <Screen {...props} />
    </OpenBox.Provider>
  );
}
