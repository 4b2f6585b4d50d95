import { useComputed } from "@preact/signals";
import { createContext, type RefObject } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { keep, memory, type Pane, returns } from "../state/navigation";

/** The pane that a component lies in. A dialog or a menu lies in none. */
export const InPane = createContext<Pane | undefined>(undefined);

/** Like `useState`, but within a pane Back and a reload restore it. The key must not change. */
export function useKept<T>(key: string, initial: T): [T, (value: T) => void] {
  const pane = useContext(InPane);
  const local = useState(initial);
  const kept = useComputed(() => pane && memory.value[pane][key]);
  return pane ? [(kept.value ?? initial) as T, (value) => keep(pane, key, value)] : local;
}

/** Scrolls a pane to where it was, as its content arrives, until the analyst takes over. */
export function useKeptScroll(
  ref: RefObject<HTMLElement | null>,
  pane: Pane,
  content: string,
): void {
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const wanted = Number(memory.peek()[pane].scroll ?? 0);
    let restoring = true;
    const stop = (): void => {
      restoring = false;
      observer.disconnect();
    };
    const restore = (): void => {
      element.scrollTop = wanted;
      if (element.scrollTop >= wanted - 1) stop();
    };
    const observer = new MutationObserver(restore);
    observer.observe(element, { childList: true, subtree: true });
    restore();

    const listening = new AbortController();
    const options = { signal: listening.signal, passive: true };
    for (const type of ["wheel", "pointerdown", "keydown"]) {
      element.addEventListener(type, stop, options);
    }
    const track = () => restoring || keep(pane, "scroll", element.scrollTop);
    element.addEventListener("scroll", track, options);
    return () => {
      stop();
      listening.abort();
    };
  }, [content, returns.value]);
}
