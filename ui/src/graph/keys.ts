import { least } from "d3-array";
import type { Point } from "../layout/model";
import type { Mark } from "../scene/scene";
import { arrangement } from "../state/arrangement";
import { reveal } from "../state/camera";
import { nudge } from "./drag";
import { chooseNode, drawn, markOf } from "./pointer";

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
    const nodes = new Map(
      [...canvas.querySelectorAll<SVGElement>(".node")].map((n) => [n.dataset.node, n]),
    );
    const next = nearest(
      mark,
      heading,
      drawn.marks.filter(({ node }) => nodes.has(node.id)),
    );
    const place = next && arrangement.peek()?.places.get(next.node.id);
    nodes.get(next?.node.id)?.focus({ preventScroll: true });
    if (place) reveal(place);
  }
  event.preventDefault();
}

/** The nearest mark ahead, favouring those straight ahead. */
function nearest(from: Mark, heading: Point, among: Mark[]): Mark | undefined {
  const ahead = ({ x, y }: Mark): number => (x - from.x) * heading.x + (y - from.y) * heading.y;
  const aside = ({ x, y }: Mark): number => (x - from.x) * heading.y + (y - from.y) * heading.x;
  return least(
    among.filter((mark) => ahead(mark) > 0),
    (mark) => ahead(mark) + 2 * Math.abs(aside(mark)),
  );
}
