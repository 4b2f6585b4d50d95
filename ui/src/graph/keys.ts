import { least } from "d3-array";
import type { Point } from "../layout/model";
import { nudge } from "./drag";
import { chooseNode, drawn, markOf } from "./pointer";
import type { Mark } from "./scene";

const headings: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const nudgePixels = 20;

/** The keys that act on the node that has the focus. */
export function onNodeKey(event: KeyboardEvent, canvas: Element): void {
  const mark = markOf(event.target);
  const heading = headings[event.key];
  if (!mark || event.altKey || event.metaKey) return;
  if (event.key === "Enter" || event.key === " ") chooseNode(mark.node.id, event.key === " ");
  else if (!heading) return;
  else if (event.shiftKey) {
    nudge(mark.node.id, { x: heading.x * nudgePixels, y: heading.y * nudgePixels });
  } else {
    const id = CSS.escape((nearest(mark, heading) ?? mark).node.id);
    canvas.querySelector<SVGElement>(`.node[data-node="${id}"]`)?.focus({ preventScroll: true });
  }
  event.preventDefault();
}

/** The nearest mark ahead, favouring those straight ahead. */
function nearest(from: Mark, heading: Point): Mark | undefined {
  const ahead = ({ x, y }: Mark): number => (x - from.x) * heading.x + (y - from.y) * heading.y;
  const aside = ({ x, y }: Mark): number => (x - from.x) * heading.y + (y - from.y) * heading.x;
  return least(
    drawn.marks.filter((mark) => ahead(mark) > 0),
    (mark) => ahead(mark) + 2 * Math.abs(aside(mark)),
  );
}
