import {
  type Box,
  between,
  boxAround,
  distance,
  distanceToSegment,
  encloses,
  overlaps,
  segmentHitsBox,
  segmentsCross,
} from "../layout/geometry";
import type { Point } from "../layout/model";
import { isDisputed, type Line } from "../scene/scene";
import { strokeWidth } from "../scene/strokes";
import { measure } from "../scene/text";

/** An edge's predicates, set along its line. */
export interface Caption extends Point {
  line: Line;
  text: string;
  degrees: number;
  box: Box;
  baseline: [Point, Point];
}

/** What a caption must keep clear of, and stay within. */
export interface Surroundings {
  words: Box[];
  marks: Box[];
  lines: Line[];
  canvas: Box;
}

const shares = [0.5, 0.4, 0.6, 0.3, 0.7, 0.22, 0.78];
const height = 13;

/** Captions the lines, in their order. Only a dispute's caption may lie across another line. */
export function placeCaptions(wanted: Line[], { words, marks, lines, canvas }: Surroundings) {
  const captions: Caption[] = [];
  const isFree = ({ box, baseline }: Caption): boolean =>
    encloses(canvas, box) &&
    !words.some((other) => overlaps(other, box)) &&
    !captions.some((other) => overlaps(other.box, box)) &&
    !marks.some((mark) => segmentHitsBox(...baseline, mark));
  // A caption that touches another line could be read as that line's.
  const isUncrossed = (caption: Caption): boolean =>
    lines.every(({ edge, from, to }) => {
      if (edge === caption.line.edge || edge.stroke === "together") return true;
      const ends = caption.baseline;
      return (
        !segmentsCross(...ends, from, to) &&
        distanceToSegment(caption, from, to) > 10 &&
        ends.every((end) => distanceToSegment(end, from, to) > 4)
      );
    });
  for (const line of wanted) {
    const free = line.edge.captions.flatMap((text) => candidates(line, text)).filter(isFree);
    const found = free.find(isUncrossed) ?? (isDisputed(line.edge) ? free[0] : undefined);
    if (found) captions.push(found);
  }
  return captions;
}

function candidates(line: Line, words: string): Caption[] {
  const { edge, from, to } = line;
  const pointed = to.x < from.x ? `‹ ${words}` : `${words} ›`;
  const text = edge.toSource && edge.toTarget ? pointed : words;
  const half = measure(text, "caption") / 2;
  const length = distance(from, to);
  const angle = Math.atan((to.y - from.y) / (to.x - from.x || 1e-6));
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const lift = isDisputed(edge) ? 12 : 7 + strokeWidth(edge.origins) / 2;
  return shares
    .filter((share) => Math.min(share, 1 - share) * length > half + 10)
    .flatMap((share) =>
      [lift, -lift].map((aside): Caption => {
        const on = between(from, to, share);
        const [x, y] = [on.x + aside * sin, on.y - aside * cos];
        const end = (sign: number): Point => ({
          x: x + sign * half * cos,
          y: y + sign * half * sin,
        });
        const box = boxAround(
          { x, y },
          half * cos + (height / 2) * Math.abs(sin) + 1,
          half * Math.abs(sin) + (height / 2) * cos + 1,
        );
        return {
          x,
          y,
          line,
          text,
          degrees: (angle * 180) / Math.PI,
          box,
          baseline: [end(-1), end(1)],
        };
      }),
    );
}
