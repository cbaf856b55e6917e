/** Waiting for something from the server, and saying why if it does not come. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { mayPass } from "./api";
import { t } from "./language";
import { explain } from "./Notice";
import { Link } from "./router";

const RETRY_MS = 1500;

interface Loaded<T> {
  value?: T;
  error?: unknown;
}

/** Keeps trying while the server is out of reach or busy. The last value stays until a new one comes. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[] = []): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    let isWanted = true;
    async function attempt(): Promise<void> {
      try {
        const value = await load();
        if (isWanted) setLoaded({ value });
      } catch (error) {
        if (isWanted) setLoaded((last) => ({ ...last, error }));
        if (mayPass(error)) setTimeout(() => isWanted && attempt(), RETRY_MS);
      }
    }
    void attempt();
    return () => {
      isWanted = false;
    };
  }, inputs);
  return loaded;
}

export function Loading({ error }: { error?: unknown }): JSX.Element {
  if (!error) return <p class="loading">{t("loading")}</p>;
  return (
    <article class="sheet">
      <h1>{t("cannot-show")}</h1>
      <p role="alert">{explain(error)}</p>
      <Link to="./" class="button">
        {t("front-page")}
      </Link>
    </article>
  );
}
