import type { ComponentChildren } from "preact";
import { isFiltered } from "../api/filter";
import { view } from "../state/navigation";
import { figure } from "../words/numbers";
import type { Load, Pages } from "./use-load";

export function Failure({ message, retry }: { message: string; retry: () => void }) {
  return (
    <div class="failure" role="alert">
      <p>{message}</p>
      <button type="button" onClick={retry}>
        Try again
      </button>
    </div>
  );
}

interface LoadedProps<T> {
  load: Load<T> & Pick<Pages<unknown>, "extent" | "more">;
  children: (data: T) => ComponentChildren;
}

/** Shows what was loaded, or that it is loading, or why it failed. */
export function Loaded<T>({ load, children }: LoadedProps<T>) {
  if (load.error) return <Failure message={load.error} retry={load.retry} />;
  if (load.data === undefined) return <p class="loading">Loading…</p>;
  return (
    <>
      {children(load.data)}
      {load.more && load.extent && (
        <p class="load-more row">
          <button type="button" onClick={load.more}>
            Load more
          </button>
          <span class="quiet">
            {figure(load.extent.loaded)} of {figure(load.extent.total)} are loaded
            {view.value.sort && ", and only those are sorted"}.
          </span>
        </p>
      )}
    </>
  );
}

/** What to say of an empty list. Under a filter, nothing is said of the articles themselves. */
export function orFiltered(words: string, noun: string): string {
  return isFiltered(view.value.filter) ? `No ${noun} passes the filters.` : words;
}
