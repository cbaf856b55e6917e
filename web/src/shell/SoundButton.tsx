import type { JSX } from "preact";
import { Icon } from "./Icon";
import { t } from "./language";
import { soundOn } from "./sound";

export function SoundButton({ isIcon }: { isIcon?: boolean }): JSX.Element {
  const label = soundOn.value ? t("sound-on") : t("sound-off");
  const toggle = () => (soundOn.value = !soundOn.value);
  return isIcon ? (
    <button type="button" class="plain" aria-label={label} onClick={toggle}>
      <Icon name={soundOn.value ? "sound" : "muted"} />
    </button>
  ) : (
    <button type="button" onClick={toggle}>
      {label}
    </button>
  );
}
