import { batch, computed, signal } from "@preact/signals";
import { api } from "../api/routes";
import { introduce } from "../api/server";
import type { Answer } from "../api/types";

export const pollMs = { reading: 700, idle: 5000 };
const redrawWhileReadingMs = 6000;

export const status = signal<Answer<"status"> | undefined>(undefined);
export const isEmpty = computed(() => status.value?.documents === 0 && !status.value.entities);

/** Past a few dozen articles, one picture cannot tell what they are about. */
export const isArchive = computed(() => (status.value?.documents ?? 0) > 36);

/** The state of the store that the page shows. Whatever is loaded reloads when it changes. */
export const revision = signal(0);

let shownAt = 0;

export async function connect(): Promise<void> {
  await Promise.all([introduce(), refresh()]);
  poll();
}

export async function refresh(patient = false): Promise<void> {
  const next = await api.status();
  const tooSoon = next.reading.running && Date.now() - shownAt < redrawWhileReadingMs;
  batch(() => {
    status.value = next;
    if (next.revision === revision.peek() || (patient && tooSoon)) return;
    shownAt = Date.now();
    revision.value = next.revision;
  });
}

/** Follows a decision while the server makes it, which takes a while if it touches many articles. */
export async function following<T>(decision: Promise<T>): Promise<T> {
  const timer = setInterval(() => refresh(true).catch(() => {}), pollMs.reading);
  try {
    return await decision;
  } finally {
    clearInterval(timer);
  }
}

/** A failed poll is not reported: the next thing that the user asks for says what is wrong. */
function poll(): void {
  const { reading, updating } = status.peek() ?? {};
  const wait = reading?.running || updating?.running ? pollMs.reading : pollMs.idle;
  setTimeout(() => (document.hidden ? poll() : refresh(true).then(poll, poll)), wait);
}
