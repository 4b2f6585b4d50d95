import { signal } from "@preact/signals";
import { api } from "../api/routes";
import { info } from "../api/server";
import type { Skip, Upload, UploadOptions } from "../api/types";
import { chooseFiles } from "../parts/fields";
import { attempt, messageOf } from "../state/notice";
import { pollMs, refresh } from "../state/store";
import { figure } from "../words/numbers";

export interface Input {
  name: string;
  file: File;
  options?: UploadOptions;
}

/** What went wrong with an input, and the input, which may be sent again. */
export type Trouble = Skip & { from: Input };

/** How far the files given to the page have got. */
export interface Intake {
  total: number;
  done: number;
  current: string;
  added: number;
  unchanged: number;
  skipped: Trouble[];
  warnings: Trouble[];
  restorable: Upload["restorable"];
  /** Older articles from files of the same names. */
  namesakes: Upload["namesakes"];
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
  restorable: [],
  namesakes: [],
};

/** Files that have not been sent would be lost with the page, so the browser asks first. */
export function guardUploads(): void {
  addEventListener("beforeunload", (event) => {
    const { done, total } = intake.peek() ?? none;
    if (done < total) event.preventDefault();
  });
}

let queue: Promise<unknown> = Promise.resolve();

export function update(patch: (before: Intake) => Partial<Intake>): void {
  const before = intake.peek() ?? none;
  intake.value = { ...before, ...patch(before) };
}

export function askForArticles(options?: UploadOptions): void {
  chooseFiles({ multiple: true }, (files) =>
    read(files.map((file) => ({ name: file.name, file, options }))),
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

async function send(from: Input): Promise<void> {
  const { name, file, options = {} } = from;
  update(() => ({ current: name }));
  // The status counts the rows of a table as they are read. The upload reports any failure.
  const watch = setInterval(() => refresh(true).catch(() => {}), pollMs.reading);
  try {
    if (file.size > info.maxUpload) {
      const limit = figure(Math.floor(info.maxUpload / 2 ** 20));
      throw new Error(
        `larger than the ${limit} MB that the page takes; split it into smaller files`,
      );
    }
    const result = await api.upload(name, file, options);
    update((before) => ({
      added: before.added + result.added + result.replaced,
      unchanged: before.unchanged + Math.max(0, result.unchanged - result.restorable.length),
      skipped: [...before.skipped, ...result.skipped.map((skip) => ({ ...skip, from }))],
      warnings: [...before.warnings, ...result.warnings.map((skip) => ({ ...skip, from }))],
      restorable: [...before.restorable, ...result.restorable],
      namesakes: [...before.namesakes, ...result.namesakes],
    }));
  } catch (error) {
    update(({ skipped }) => ({
      skipped: [...skipped, { input: name, cause: messageOf(error), from }],
    }));
  }
  clearInterval(watch);
  update(({ done }) => ({ done: done + 1 }));
}
