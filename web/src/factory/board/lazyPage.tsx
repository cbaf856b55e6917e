import type { ComponentType } from "preact";
import { ApiError } from "../../shell/api";
import { Loading, useLoaded } from "../../shell/Loading";
import { Page } from "../../shell/Page";

/** A page whose code, words and data are fetched only when it is opened. */
export function lazyPage(load: () => Promise<ComponentType>): ComponentType {
  const fetchPage = () => load().catch(() => Promise.reject(new ApiError("offline")));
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
