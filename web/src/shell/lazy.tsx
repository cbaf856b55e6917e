/** Screens whose code, words and data are fetched only when they are opened. */
import { type ComponentChildren, type ComponentType, Fragment } from "preact";
import { ApiError, request } from "./api";
import { keep, kept } from "./history";
import { Loading, useLoaded } from "./Loading";
import { Page } from "./Page";

/** Then it has been upgraded, and no longer has this release's files. A new page asks for its own. */
async function reloadIfServerAnswers(): Promise<never> {
  await request("GET", "api/games");
  if (kept("reloadedFor") === import.meta.url) throw new ApiError("not-found");
  keep({ reloadedFor: import.meta.url });
  location.reload();
  return new Promise(() => {});
}

/** `Frame` is what stands round the wait. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Frame: ComponentType<{ children: ComponentChildren }> = Fragment,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  const fetchOnce = async () => (Loaded ??= await load().catch(reloadIfServerAnswers));
  return function Lazy(props) {
    const { error } = useLoaded(fetchOnce);
    if (Loaded) return <Loaded {...props} />;
    return (
      <Frame>
        <Loading error={error} />
      </Frame>
    );
  };
}

export const lazyPage = (load: () => Promise<ComponentType>): ComponentType => lazy(load, Page);
