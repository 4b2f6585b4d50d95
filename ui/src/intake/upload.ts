import { signal } from "@preact/signals";
import { api } from "../api/routes";
import { info } from "../api/server";
import type { Skip } from "../api/types";
import { chooseFiles } from "../parts/fields";
import { attempt, messageOf } from "../state/notice";
import { refresh } from "../state/store";
import { figure } from "../words/numbers";

export interface Input {
  name: string;
  file: File;
}

/** How far the files given to the page have got. */
export interface Intake {
  total: number;
  done: number;
  current: string;
  added: number;
  unchanged: number;
  skipped: Skip[];
  warnings: Skip[];
}

export const intake = signal<Intake | undefined>(undefined);

const none: Intake = {
  total: 0,
  done: 0,
  current: "",
  added: 0,
  unchanged: 0,
  skipped: [],
  warnings: [],
};

/** Files that have not been sent would be lost with the page, so the browser asks first. */
export function guardUploads(): void {
  addEventListener("beforeunload", (event) => {
    const { done, total } = intake.peek() ?? none;
    if (done < total) event.preventDefault();
  });
}

let queue: Promise<unknown> = Promise.resolve();

function update(patch: (before: Intake) => Partial<Intake>): void {
  const before = intake.peek() ?? none;
  intake.value = { ...before, ...patch(before) };
}

export function askForArticles(): void {
  chooseFiles({ multiple: true }, (files) =>
    read(files.map((file) => ({ name: file.name, file }))),
  );
}

/** Sends files one at a time, after any that are still on their way. */
export function read(inputs: Input[]): void {
  if (inputs.length === 0) return;
  update(({ done, total }) =>
    done < total ? { total: total + inputs.length } : { ...none, total: inputs.length },
  );
  for (const input of inputs) queue = queue.then(() => send(input));
  queue = queue.then(() => attempt(refresh));
}

async function send({ name, file }: Input): Promise<void> {
  update(() => ({ current: name }));
  try {
    if (file.size > info.maxUpload) {
      const limit = figure(Math.floor(info.maxUpload / 2 ** 20));
      throw new Error(`larger than the ${limit} MB that the page takes; use “hearsay ingest”`);
    }
    const result = await api.upload(name, file);
    update((before) => ({
      added: before.added + result.added + result.replaced,
      unchanged: before.unchanged + result.unchanged,
      skipped: [...before.skipped, ...result.skipped],
      warnings: [...before.warnings, ...result.warnings],
    }));
  } catch (error) {
    update(({ skipped }) => ({ skipped: [...skipped, { input: name, cause: messageOf(error) }] }));
  }
  update(({ done }) => ({ done: done + 1 }));
}
