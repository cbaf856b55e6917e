import type { ComponentType } from "preact";
import { ApiError, request } from "../../shell/api";
import { keep, kept } from "../../shell/history";
import { Loading, useLoaded } from "../../shell/Loading";
import { Page } from "../../shell/Page";

/** Then it has been upgraded, and no longer has this release's files. A new page asks for its own. */
async function reloadIfServerAnswers(): Promise<never> {
  await request("GET", "api/games");
  if (kept("reloadedFor") === import.meta.url) throw new ApiError("not-found");
  keep({ reloadedFor: import.meta.url });
  location.reload();
  return new Promise(() => {});
}

/** A page whose code, words and data are fetched only when it is opened. */
export function lazyPage(load: () => Promise<ComponentType>): ComponentType {
  const fetchPage = () => load().catch(reloadIfServerAnswers);
  return function Lazy() {
    const { value: Loaded, error } = useLoaded(fetchPage);
    if (Loaded) return <Loaded />;
    return (
      <Page>
        <Loading error={error} />
      </Page>
    );
  };
}
