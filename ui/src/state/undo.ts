import { signal } from "@preact/signals";
import { attempt, notify } from "./notice";

/** A change to the view or a decision, with the means to take it back. */
export interface Step {
  label: string;
  undo(): Promise<void>;
  redo(): Promise<void>;
}

export const done = signal<Step[]>([]);
export const undone = signal<Step[]>([]);

export function remember(step: Step): void {
  done.value = [...done.peek(), step];
  undone.value = [];
}

/** Steps are taken back one at a time, however fast the key repeats. */
let queue: Promise<unknown> = Promise.resolve();

function move(from: typeof done, to: typeof done, act: "undo" | "redo", verb: string): void {
  queue = queue.then(() =>
    attempt(async () => {
      const step = from.peek().at(-1);
      if (!step) return;
      await step[act]();
      from.value = from.peek().filter((other) => other !== step);
      to.value = [...to.peek(), step];
      notify(`${verb}: ${step.label}`);
    }),
  );
}

export function undo(): void {
  move(done, undone, "undo", "Undone");
}

export function redo(): void {
  move(undone, done, "redo", "Redone");
}
