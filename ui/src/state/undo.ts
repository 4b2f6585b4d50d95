import { signal } from "@preact/signals";
import { Refusal } from "../api/http";
import { attempt, notify } from "./notice";

/** A change to the view or a decision, with the means to take it back. */
export interface Step {
  label: string;
  undo(): Promise<void>;
  redo(): Promise<void>;
}

export const done = signal<Step[]>([]);
export const undone = signal<Step[]>([]);

export function remember(step: Step): Step {
  done.value = [...done.peek(), step];
  undone.value = [];
  return step;
}

/** Reports a step, and offers to undo that step, whatever has been done since. */
export function announce(step: Step, text = step.label): void {
  notify(text, { label: "Undo this", act: () => move(done, undone, "undo", step) });
}

/** Steps are taken back one at a time, however fast the key repeats. */
let queue: Promise<unknown> = Promise.resolve();

function move(from: typeof done, to: typeof done, act: "undo" | "redo", wanted?: Step): void {
  const take = async (): Promise<void> => {
    const step = from.peek().findLast((other) => !wanted || other === wanted);
    if (!step) return;
    try {
      await step[act]();
      to.value = [...to.peek(), step];
      notify(`${act === "undo" ? "Undone" : "Redone"}: ${step.label}`);
    } catch (error) {
      // A step that another tab has undone is dropped, or it would block all those before it.
      if (!(error instanceof Refusal)) throw error;
      notify(`Passed over “${step.label}”: ${error.message}`);
    }
    from.value = from.peek().filter((other) => other !== step);
  };
  queue = queue.then(() => attempt(take));
}

export function undo(): void {
  move(done, undone, "undo");
}

export function redo(): void {
  move(undone, done, "redo");
}
