import { api } from "../api/routes";
import type { Decision, DecisionRequest } from "../api/types";
import { go, view } from "./navigation";
import { attempt, notify } from "./notice";
import { refresh } from "./store";
import { remember } from "./undo";

/** Logs a decision and makes it a step for Undo. It resolves to whether the server took it. */
export function record(make: () => Promise<Decision>): Promise<boolean> {
  return attempt(async () => {
    const { subject } = view.peek();
    const decision = await make();
    let latest = decision.id;
    const reverse = async (): Promise<void> => {
      latest = (await api.undo(latest)).id;
      await refresh();
      go({ subject });
    };
    remember({ label: decision.summary, undo: reverse, redo: reverse });
    await refresh();
    notify(decision.summary, true);
  });
}

export function decide(request: DecisionRequest): Promise<boolean> {
  return record(() => api.decide(request));
}

/** Undoes any decision in the log, not only the latest. */
export function takeBack(decision: number): Promise<boolean> {
  return record(() => api.undo(decision));
}
