import {
  type Box,
  between,
  boxAround,
  distance,
  encloses,
  overlaps,
  segmentHitsBox,
} from "../layout/geometry";
import type { Point } from "../layout/model";
import type { Line } from "./scene";
import { strokeWidth } from "./strokes";
import { measure } from "./text";

/** An edge's predicates, set along its line. */
export interface Caption extends Point {
  line: Line;
  text: string;
  degrees: number;
}

const shares = [0.5, 0.38, 0.62, 0.28, 0.72];
const height = 13;

/** Captions the lines, in their order, wherever the words cover nothing that is `taken`. */
export function placeCaptions(lines: Line[], avoid: Line[], taken: Box[], canvas: Box): Caption[] {
  const boxes = [...taken];
  const captions: Caption[] = [];
  for (const line of lines) {
    const found = candidates(line).find(
      ({ box, core }) =>
        encloses(canvas, box) &&
        !boxes.some((other) => overlaps(other, box)) &&
        !avoid.some((other) => other !== line && segmentHitsBox(other.from, other.to, core)),
    );
    if (!found) continue;
    boxes.push(found.box);
    captions.push(found.caption);
  }
  return captions;
}

function candidates(line: Line): { caption: Caption; box: Box; core: Box }[] {
  const { edge, from, to } = line;
  if (!edge.caption) return [];
  const leftward = to.x < from.x;
  const pointed = leftward ? `‹ ${edge.caption}` : `${edge.caption} ›`;
  const text = edge.toSource && edge.toTarget ? pointed : edge.caption;
  const width = measure(text, "caption");
  const length = distance(from, to);
  const angle = Math.atan((to.y - from.y) / (to.x - from.x || 1e-6));
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const lift =
    edge.contested || edge.stroke === "denied" ? 12 : 6.5 + strokeWidth(edge.origins) / 2;
  const halfWidth = (width * cos + height * Math.abs(sin)) / 2;
  const halfHeight = (width * Math.abs(sin) + height * cos) / 2;
  return shares
    .filter((share) => Math.min(share, 1 - share) * length > width / 2 + 12)
    .flatMap((share) =>
      [lift, -lift].map((aside) => {
        const on = between(from, to, share);
        const centre = { x: on.x + aside * sin, y: on.y - aside * cos };
        return {
          caption: { ...centre, line, text, degrees: (angle * 180) / Math.PI },
          box: boxAround(centre, halfWidth + 1, halfHeight + 1),
          core: boxAround(centre, halfWidth * 0.6, halfHeight * 0.6),
        };
      }),
    );
}
