import { signal } from "@preact/signals";
import { remember } from "./undo";
import { decodeView, encodeView } from "./url";
import { firstScreen, type View } from "./view";

export const view = signal<View>(decodeView(location.hash));

function address(next: View): string {
  const fragment = encodeView(next);
  return location.pathname + location.search + (fragment && `#${fragment}`);
}

/** Goes somewhere else. The browser's Back returns. */
export function go(patch: Partial<View>): void {
  const next = { ...view.peek(), ...patch };
  const moved = encodeView(next) !== encodeView(view.peek());
  history[moved ? "pushState" : "replaceState"](next, "", address(next));
  view.value = next;
}

/** Changes the view in a way that Undo reverses. */
export function change(label: string, patch: Partial<View>): void {
  const before = view.peek();
  let after = { ...before, ...patch };
  go(patch);
  remember({
    label,
    undo: async () => {
      after = view.peek();
      go(before);
    },
    redo: async () => go(after),
  });
}

/** Fills in the current view without making a step of it. */
export function amend(patch: Partial<View>): void {
  const next = { ...view.peek(), ...patch };
  history.replaceState(next, "", address(next));
  view.value = next;
}

export function followBrowser(): void {
  addEventListener("popstate", (event: PopStateEvent) => {
    view.value = event.state ? { ...firstScreen, ...event.state } : decodeView(location.hash);
  });
}
