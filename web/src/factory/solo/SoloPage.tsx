/** The frame of a page that offers a game: its empty floor, and the rest beside it. */
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../shell/language";
import { Page } from "../../shell/Page";
import { Floor } from "../floor/Floor";
import { useBox } from "../useBox";
import { groundName } from "../words";
import type { Deal } from "./deal";

interface Props extends Omit<Deal, "deal"> {
  title: string;
  children: ComponentChildren;
}

export function SoloPage({ title, floor, name, edition, children }: Props): JSX.Element {
  const box = useBox();
  const caption = t("solo-setting", {
    game: box.id,
    floor: groundName({ floor, name }),
    edition,
    editions: box.editionNames.length,
  });
  return (
    <Page>
      <div class="solo-page">
        <h1>{title}</h1>
        <figure>
          <Floor floor={floor} pieces={[]} coloring={undefined} label={caption} />
          <figcaption class="quiet">{caption}</figcaption>
        </figure>
        <div class="stack">{children}</div>
      </div>
    </Page>
  );
}
