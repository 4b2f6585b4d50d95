import { batch, computed, signal } from "@preact/signals";
import { api } from "../api/routes";
import type { Info, StoreStatus, Vocabulary } from "../api/types";
import { amend, view } from "./navigation";

const pollMs = { reading: 700, idle: 5000 };
const redrawWhileReadingMs = 6000;

/** What the server can do. `connect` fills these before anything is drawn. */
export let info: Info;
export let vocabulary: Vocabulary;

export const status = signal<StoreStatus | undefined>(undefined);
export const isEmpty = computed(() => status.value?.documents === 0 && !status.value.entities);

/** The state of the store that the page shows. Whatever is loaded reloads when it changes. */
export const revision = signal(0);

let shown = { at: 0, documents: 0 };

export async function connect(): Promise<void> {
  [info, vocabulary] = await Promise.all([api.info(), api.vocabulary(), refresh()]);
  poll();
}

export async function refresh(patient = false): Promise<void> {
  const next = await api.status();
  const tooSoon = next.reading.running && Date.now() - shown.at < redrawWhileReadingMs;
  batch(() => {
    status.value = next;
    if (next.revision === revision.peek() || (patient && tooSoon)) return;
    // New articles change who matters, so a view that nobody has arranged is laid out afresh.
    if (next.documents !== shown.documents && !view.peek().arranged) amend({ places: new Map() });
    shown = { at: Date.now(), documents: next.documents };
    revision.value = next.revision;
  });
}

/** A failed poll is not reported: the next thing that the user asks for says what is wrong. */
function poll(): void {
  const wait = status.peek()?.reading.running ? pollMs.reading : pollMs.idle;
  setTimeout(() => (document.hidden ? poll() : refresh(true).then(poll, poll)), wait);
}
