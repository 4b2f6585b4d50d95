import { api } from "../api/routes";
import type { Decision, DecisionRequest } from "../api/types";
import { go, view } from "./navigation";
import { attempt } from "./notice";
import { following, refresh, revision } from "./store";
import { announce, remember } from "./undo";

/** Logs a decision and makes it a step for Undo. It resolves to whether the server took it. */
export function record(make: () => Promise<Decision>): Promise<boolean> {
  ignoreRepeats();
  return attempt(async () => {
    const { subject } = view.peek();
    const decision = await following(make());
    let latest = decision.id;
    const reverse = async (): Promise<void> => {
      latest = (await following(api.undo(latest))).id;
      await refresh();
      go({ subject });
    };
    const step = remember({ label: decision.summary, undo: reverse, redo: reverse });
    await refresh();
    announce(step);
  });
}

let repeats: AbortController | undefined;

/**
 * The second half of a double-click, or a key held down, would land on whatever has taken the
 * button's place: Restore, or the next link in a queue.
 */
function ignoreRepeats(): void {
  repeats?.abort();
  const listening = new AbortController();
  repeats = listening;
  const ignoreIf = (repeated: boolean, event: Event): void => {
    if (repeated) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else listening.abort();
  };
  const options = { capture: true, signal: listening.signal };
  addEventListener("click", (event) => ignoreIf(event.detail > 1, event), options);
  addEventListener("keydown", (event) => ignoreIf(event.repeat, event), options);
}

/** The latest request, and the store's revision once it was applied. */
let last: { request: string; outcome: Promise<boolean>; revision?: number } | undefined;

/** The same request again, with nothing changed in between, is the same decision. */
function once(request: unknown, make: () => Promise<Decision>): Promise<boolean> {
  const key = JSON.stringify(request);
  if (last?.request === key && (last.revision ?? revision.peek()) === revision.peek()) {
    return last.outcome;
  }
  const current: typeof last = { request: key, outcome: record(make) };
  last = current;
  current.outcome.then((taken) => {
    current.revision = taken ? revision.peek() : -1;
  });
  return current.outcome;
}

export function decide(request: DecisionRequest): Promise<boolean> {
  return once(request, () => api.decide(request));
}

/** Undoes any decision in the log, not only the latest. */
export function takeBack(decision: number): Promise<boolean> {
  return once(decision, () => api.undo(decision));
}
