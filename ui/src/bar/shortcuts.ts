import { idsOf } from "../api/lookup";
import { type Help, openHelp } from "../dialogs/help";
import { openViews } from "../dialogs/views";
import { openExport } from "../export/dialog";
import { toggleCommunities } from "../graph/tools";
import { focusPanel } from "../panel/panel";
import { isTyping } from "../parts/typing";
import { entities, expand, hide, togglePinned } from "../state/actions";
import { fitAll } from "../state/arrangement";
import { zoomBy } from "../state/camera";
import { graph } from "../state/graph";
import { go, view } from "../state/navigation";
import { redo, undo } from "../state/undo";
import { selectedIds } from "../state/view";

const selected = (): string[] => selectedIds(view.peek());

function focus(selector: string): void {
  requestAnimationFrame(() => document.querySelector<HTMLElement>(selector)?.focus());
}

function show(page: "graph" | "table", selector: string): void {
  go({ page, section: "" });
  focus(selector);
}

const shortcuts: [keys: string, does: string, act: () => unknown][] = [
  ["/", "Search", () => document.getElementById("search")?.focus()],
  ["G", "Go to the graph", () => show("graph", '.node[tabindex="0"]')],
  ["T", "Go to its table", () => show("table", ".page")],
  ["I", "Go to the evidence", focusPanel],
  ["E", "Expand the selected entity", () => selected().slice(0, 1).map(expand)],
  ["H", "Hide the selection", () => hide(selected())],
  ["P", "Pin or unpin the selection", () => togglePinned(selected())],
  ["A", "Select all", () => go({ subject: entities(idsOf(graph.peek()?.entities ?? [])) })],
  ["Escape", "Select nothing", () => go({ subject: entities([]) })],
  ["C", "Show or hide communities", toggleCommunities],
  ["+", "Zoom in", () => zoomBy(1.5)],
  ["-", "Zoom out", () => zoomBy(1 / 1.5)],
  ["0", "Fit to the screen", fitAll],
  ["V", "Saved views", openViews],
  ["X", "Export", openExport],
  ["Ctrl Z", "Undo", undo],
  ["Ctrl Shift Z", "Redo", redo],
  ["?", "This sheet", showHelp],
];

export function showHelp(): void {
  openHelp(shortcuts.map(([keys, does]): Help => [keys, does]));
}

export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    if (isTyping(event) || event.altKey) return;
    const control = event.ctrlKey || event.metaKey;
    const pressed = `${control ? "Ctrl " : ""}${control && event.shiftKey ? "Shift " : ""}${event.key}`;
    const [, , act] =
      shortcuts.find(([keys]) => keys.toLowerCase() === pressed.toLowerCase()) ?? [];
    if (!act) return;
    event.preventDefault();
    act();
  });
}
