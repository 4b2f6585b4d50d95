import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  failed: boolean;
  /** What the message offers to do, such as to undo what it reports. */
  offer?: { label: string; act(): void };
}

const shownMs = 7000;

export const notice = signal<Notice | undefined>(undefined);

let timer = 0;
let waiting = new AbortController();

/** A message goes a while after the next click or key, so that none is missed. A failure stays. */
function show(next: Notice): void {
  notice.value = next;
  hold();
  if (next.failed) return;
  waiting = new AbortController();
  const countDown = (): void => {
    hold();
    timer = window.setTimeout(dismiss, shownMs);
  };
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, countDown, { capture: true, signal: waiting.signal });
  }
}

export function notify(text: string, offer?: Notice["offer"]): void {
  show({ text, failed: false, offer });
}

/** Says something that stays until it is dismissed. */
export function warn(text: string): void {
  show({ text, failed: true });
}

/** Keeps the message up, for one who is reaching for its button. */
export function hold(): void {
  waiting.abort();
  clearTimeout(timer);
}

export function dismiss(): void {
  notice.value = undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs what the user asked for, and tells them if it fails. It resolves to whether it worked. */
export async function attempt(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    warn(messageOf(error));
    return false;
  }
}
