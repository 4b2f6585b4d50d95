import { batch, signal } from "@preact/signals";
import type { Step } from "./undo";
import { remember } from "./undo";
import { decodeView, encodeView } from "./url";
import { firstScreen, identity, type View } from "./view";

/** The two parts of the screen that scroll. */
export type Pane = "page" | "panel";

/** What Back and a reload restore besides the URL: scroll, folds, and how much of a list is open. */
type Memory = Record<Pane, Record<string, unknown>>;

/** What the browser keeps for each step of its history. */
interface Entry {
  view?: View;
  memory?: Memory;
}

const blank: Memory = { page: {}, panel: {} };

/** Browsers refuse to rewrite their history many times a second. */
const keepAfterMs = 200;

export const view = signal<View>(decodeView(location.hash));
export const memory = signal<Memory>((history.state as Entry | null)?.memory ?? blank);

/** Counts the arrivals by Back and Forward. */
export const returns = signal(0);

let keepTimer = 0;

function write(how: "pushState" | "replaceState"): void {
  clearTimeout(keepTimer);
  keepTimer = 0;
  const fragment = encodeView(view.peek());
  const entry: Entry = { view: view.peek(), memory: memory.peek() };
  history[how](entry, "", location.pathname + location.search + (fragment && `#${fragment}`));
}

function flush(): void {
  if (keepTimer) write("replaceState");
}

/** Goes somewhere else. The browser's Back returns. */
export function go(patch: Partial<View>): void {
  flush();
  const before = view.peek();
  const next = { ...before, ...patch };
  const samePage = next.page === before.page && next.section === before.section;
  if (!samePage) next.sort = patch.sort ?? "";
  const { page, panel } = memory.peek();
  batch(() => {
    memory.value = {
      page: samePage ? page : {},
      panel: identity(next.subject) === identity(before.subject) ? panel : {},
    };
    view.value = next;
    write(encodeView(next) === encodeView(before) ? "replaceState" : "pushState");
  });
}

/** Changes the view in a way that Undo reverses. */
export function change(label: string, patch: Partial<View>): Step {
  const before = view.peek();
  let after = { ...before, ...patch };
  go(patch);
  return remember({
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
  batch(() => {
    view.value = { ...view.peek(), ...patch };
    write("replaceState");
  });
}

export function keep(pane: Pane, key: string, value: unknown): void {
  const before = memory.peek();
  memory.value = { ...before, [pane]: { ...before[pane], [key]: value } };
  keepTimer ||= window.setTimeout(flush, keepAfterMs);
}

export function followBrowser(): void {
  addEventListener("beforeunload", flush);
  addEventListener("popstate", ({ state }: PopStateEvent) => {
    const entry: Entry = state ?? {};
    clearTimeout(keepTimer);
    keepTimer = 0;
    batch(() => {
      view.value = entry.view ? { ...firstScreen, ...entry.view } : decodeView(location.hash);
      memory.value = entry.memory ?? blank;
      returns.value++;
    });
  });
}
