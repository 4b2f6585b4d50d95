import type { ComponentChildren } from "preact";
import type { Load } from "./use-load";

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
  load: Load<T> & { more?: () => void };
  children: (data: T) => ComponentChildren;
}

/** Shows what was loaded, or that it is loading, or why it failed. */
export function Loaded<T>({ load, children }: LoadedProps<T>) {
  if (load.error) return <Failure message={load.error} retry={load.retry} />;
  if (load.data === undefined) return <p class="loading">Loading…</p>;
  return (
    <>
      {children(load.data)}
      {load.more && (
        <button type="button" class="load-more" onClick={load.more}>
          Load more
        </button>
      )}
    </>
  );
}
