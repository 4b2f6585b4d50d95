import { api } from "../api/routes";
import type { ExportRequest } from "../api/types";
import { openDialog } from "../parts/dialog";
import { view } from "../state/navigation";
import { attempt, notify } from "../state/notice";
export async function download(request: ExportRequest, title: string): Promise<void> {
  const response = await api.export(request);
  const offered = response.headers.get("Content-Disposition") ?? "";
  const extension = /\.(\w+)"?\s*$/.exec(offered)?.[1] ?? request.format;
  const stem =
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "hearsay";
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(await response.blob());
  anchor.download = `${stem}.${extension}`;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
  notify(`Exported ${anchor.download}.`);
}

/** A browser gives no clipboard to a page served over plain HTTP, so the query is shown as well. */
export function copyCypher(entities: string[]): Promise<boolean> {
  return attempt(async () => {
    const { query } = await api.cypherFor(entities, view.peek().filter);
    const copied = await navigator.clipboard?.writeText(query).then(
      () => true,
      () => false,
    );
    openDialog(
      copied ? "Copied as Cypher" : "Copy this query",
      <textarea
        class="code"
        aria-label="Cypher query"
        rows={10}
        readOnly
        value={query}
        onFocus={(e) => e.currentTarget.select()}
      />,
    );
  });
}
