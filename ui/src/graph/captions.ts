import {
  type Box,
  between,
  boxAround,
  distance,
  distanceToSegment,
  encloses,
  overlaps,
  segmentsCross,
} from "../layout/geometry";
import type { Point } from "../layout/model";
import { isDisputed, type Line } from "../scene/scene";
import { strokeWidth } from "../scene/strokes";
import { measure } from "../scene/text";

/** An edge's verb, set along its line. */
export interface Caption extends Point {
  line: Line;
  /** One row beside the line, or its status above and its verb below. */
  rows: string[];
  /** How far the rows of two stand off the line. */
  lift: number;
  degrees: number;
  box: Box;
  /** Small boxes along it, which follow its slant. */
  boxes: Box[];
  baseline: [Point, Point];
}

/** What a caption must keep clear of, and stay within. */
export interface Surroundings {
  words: Box[];
  marks: Box[];
  lines: Line[];
  canvas: Box;
}

const shares = Array.from({ length: 15 }, (_, i) => 0.5 + 0.05 * Math.ceil(i / 2) * (-1) ** i);
const rowHeight = 12;

/** Captions the lines, in their order. One lies across another line only if it must. */
export function placeCaptions(wanted: Line[], { words, marks, lines, canvas }: Surroundings) {
  const captions: Caption[] = [];
  const taken = [...words, ...marks];
  const isFree = ({ box, boxes }: Caption): boolean =>
    encloses(canvas, box) &&
    !taken.some((other) => overlaps(other, box) && boxes.some((piece) => overlaps(other, piece)));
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
    const { captions: texts } = line.edge;
    const stacked = texts.map((text) => text.split(/(?<=^\w+:) /)).filter((rows) => rows[1]);
    const free = [...texts.map((text) => [text]), ...stacked].map((rows) =>
      candidates(line, rows).filter(isFree),
    );
    const found = free.flat().find(isUncrossed) ?? free.findLast((some) => some[0])?.[0];
    if (!found) continue;
    captions.push(found);
    taken.push(...found.boxes);
  }
  return captions;
}

function candidates(line: Line, rows: string[]): Caption[] {
  const { edge, from, to } = line;
  const half = Math.max(...rows.map((row) => measure(row, "caption"))) / 2;
  const length = distance(from, to);
  const angle = Math.atan((to.y - from.y) / (to.x - from.x || 1e-6));
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const lift = isDisputed(edge) ? 12 : 7 + strokeWidth(edge.origins) / 2;
  const [asides, height] = rows[1] ? [[0], rowHeight + 2 * lift] : [[lift, -lift], rowHeight];
  const pieces = Math.ceil(half / 5);
  return shares
    .filter((share) => Math.min(share, 1 - share) * length > half + 6)
    .flatMap((share) =>
      asides.map((aside): Caption => {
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
          rows,
          lift,
          degrees: (angle * 180) / Math.PI,
          box,
          boxes: Array.from({ length: pieces }, (_, i) =>
            boxAround(
              end((2 * i + 1) / pieces - 1),
              (half / pieces) * cos + (height / 2) * Math.abs(sin),
              (half / pieces) * Math.abs(sin) + (height / 2) * cos,
            ),
          ),
          baseline: [end(-1), end(1)],
        };
      }),
    );
}
