import { api } from "./routes";
import type { Answer } from "./types";

/** What the server can do and say. `introduce` fills these before anything is drawn. */
export let info: Answer<"info">;
export let vocabulary: Answer<"vocabulary">;

export async function introduce(): Promise<void> {
  [info, vocabulary] = await Promise.all([api.info(), api.vocabulary()]);
}
