import { signal } from "@preact/signals";
import type { ExportRequest } from "../api/types";

export type Rows = Pick<ExportRequest, "scope" | "entities" | "links" | "filter">;

/** Gives all the rows of the page on screen, loaded or not, as an export takes them. */
export const pageRows = signal<(() => Promise<Rows>) | undefined>(undefined);
