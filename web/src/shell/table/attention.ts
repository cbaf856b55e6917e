/** Tells a player that it is their move: by the tab's title, a sound, and a notification. */
import { useEffect } from "preact/hooks";
import type { TableView } from "../api";
import { language, t } from "../language";
import { preference } from "../storage";

export const soundOn = preference("sound", true);

/** Browsers offer notifications only on HTTPS and localhost. */
export const canAskToNotify = (): boolean =>
  isSecureContext && "Notification" in window && Notification.permission === "default";

let audio: AudioContext | undefined;

// A browser lets a page make sound only once it has been touched.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => {
    if (!soundOn.peek()) return;
    audio ??= new AudioContext();
    void audio.resume();
  });
}

function chime(): void {
  if (!audio || !soundOn.peek()) return;
  const [tone, volume, now] = [audio.createOscillator(), audio.createGain(), audio.currentTime];
  tone.frequency.setValueAtTime(660, now);
  tone.frequency.setValueAtTime(880, now + 0.1);
  volume.gain.setValueAtTime(0.12, now);
  volume.gain.exponentialRampToValueAtTime(0.001, now + 0.4);
  tone.connect(volume).connect(audio.destination);
  tone.start(now);
  tone.stop(now + 0.4);
}

function notification(title: string): Notification | undefined {
  if (!document.hidden || !("Notification" in window)) return undefined;
  if (Notification.permission !== "granted") return undefined;
  try {
    const shown = new Notification(t("your-move"), { body: title, tag: "dayjob" });
    shown.onclick = () => focus();
    return shown;
  } catch {
    return undefined; // Android allows them only through a service worker.
  }
}

export function useAttention(table: TableView): void {
  const prompt = table.seats.length > 1 && !table.paused ? table.prompt?.id : undefined;
  const title = t(`title-${table.game}`);
  useEffect(() => {
    document.title = `${prompt ? `● ${t("your-move")} · ` : ""}${title} · dayjob`;
  }, [prompt, title, language.value]);
  useEffect(() => {
    if (!prompt) return;
    chime();
    const shown = notification(title);
    return () => shown?.close();
  }, [prompt]);
}

/** Where the browser allows it, a screen on the table does not go dark. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = () => {
      lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
