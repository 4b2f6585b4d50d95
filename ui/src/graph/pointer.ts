import { signal } from "@preact/signals";
import { least } from "d3-array";
import { pointer } from "d3-selection";
import { distance, distanceToSegment } from "../layout/geometry";
import type { Point } from "../layout/model";
import { foldedMember } from "../scene/compose";
import type { Line, Mark } from "../scene/scene";
import { entities, expand, toggleSelected } from "../state/actions";
import { change, go, view } from "../state/navigation";

const reach = 6;

export type Target = { at: Point } & ({ mark: Mark } | { line: Line });

/** What is on the screen now, for the pointer and the keys to find. */
export const drawn: { marks: Mark[]; lines: Line[] } = { marks: [], lines: [] };

export const hovered = signal<Target | undefined>(undefined);

export function markOf(element: EventTarget | null): Mark | undefined {
  const id = (element as Element | null)?.closest("[data-node]")?.getAttribute("data-node");
  return id ? drawn.marks.find(({ node }) => node.id === id) : undefined;
}

/** The mark, label or line under the pointer, or failing that the nearest within reach. */
export function targetOf(event: MouseEvent, canvas: Element): Target | undefined {
  const [x, y] = pointer(event, canvas);
  const at = { x, y };
  const mark =
    markOf(event.target) ?? drawn.marks.find((m) => distance(m, at) < m.radius + reach / 2);
  if (mark) return { at, mark };
  const captioned = (event.target as Element).closest(".caption")?.getAttribute("data-edge");
  const gap = ({ edge, from, to }: Line): number =>
    edge.key === captioned
      ? 0
      : distanceToSegment(at, from, to) + Number(edge.stroke === "together");
  const line = least(drawn.lines, gap);
  return line && gap(line) <= reach ? { at, line } : undefined;
}

function unfold(member: string): void {
  change("Unfold a community", { folded: view.peek().folded.filter((id) => id !== member) });
}

export function chooseNode(id: string, adding: boolean): void {
  const member = foldedMember(id);
  if (member) unfold(member);
  else if (adding) toggleSelected(id);
  else go({ subject: entities([id]) });
}

export function onClick(event: MouseEvent, canvas: Element): void {
  const target = targetOf(event, canvas);
  hovered.value = undefined;
  const adding = event.shiftKey || event.metaKey || event.ctrlKey;
  if (!target) {
    if (!adding) go({ subject: entities([]) });
  } else if ("mark" in target) chooseNode(target.mark.node.id, adding);
  else {
    const { source, target: other, stroke } = target.line.edge;
    const member = foldedMember(source) ?? foldedMember(other);
    if (member) unfold(member);
    else if (stroke === "together") go({ subject: entities([source, other]) });
    else go({ subject: { kind: "pair", a: source, b: other, link: "" } });
  }
}

export function onDoubleClick(event: MouseEvent, canvas: Element): void {
  const target = targetOf(event, canvas);
  if (target && "mark" in target && target.mark.node.shape !== "Community") {
    expand(target.mark.node.id);
  }
}
