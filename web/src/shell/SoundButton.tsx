import type { JSX } from "preact";
import { t } from "./language";
import { soundOn } from "./sound";

export function SoundButton(): JSX.Element {
  return (
    <button type="button" onClick={() => (soundOn.value = !soundOn.value)}>
      {soundOn.value ? t("sound-on") : t("sound-off")}
    </button>
  );
}
