import { least, sum } from "d3-array";
import { type Box, boxAround, encloses, overlaps, segmentHitsBox } from "../layout/geometry";
import { isDisputed, type Line, type Mark, type SceneEdge } from "../scene/scene";

/** A side of a mark: -1, 0 or 1 along each axis. */
type Side = readonly [x: number, y: number];

const below: Side = [0, 1];
const sides: Side[] = [below, [1, 0], [-1, 0], [0, -1], [1, 1], [-1, 1], [1, -1], [-1, -1]];
const mostInCrowd = 45;

export interface PlacedLabel {
  mark: Mark;
  box: Box;
  side: Side;
}

function place(mark: Mark, side: Side): PlacedLabel {
  const width = mark.node.label.width * mark.textScale;
  const height = mark.node.label.height * mark.textScale;
  const [x, y] = side;
  const gap = x !== 0 && y !== 0 ? mark.radius * 0.75 + 1 : mark.radius + (x === 0 ? 3 : 5);
  const centre = { x: mark.x + x * (gap + width / 2), y: mark.y + y * (gap + height / 2) };
  return { mark, side, box: boxAround(centre, width / 2 + 1, height / 2 + 0.5) };
}

/**
 * Gives labels to marks, in their order, while there is room. No label covers another or leaves
 * the canvas. Outside a crowd none covers a mark either, and each dodges the lines if it can.
 */
export function placeLabels(marks: Mark[], lines: Line[], canvas: Box, crowd: boolean) {
  const obstacles = crowd ? [] : marks.map((mark) => ({ mark, box: boxAround(mark, mark.radius) }));
  const fits = (label: PlacedLabel, placed: PlacedLabel[]): boolean => {
    const covers = (other: { mark: Mark; box: Box }): boolean =>
      other.mark !== label.mark && overlaps(other.box, label.box);
    return encloses(canvas, label.box) && !placed.some(covers) && !obstacles.some(covers);
  };
  const greedily = (choices: Side[]): PlacedLabel[] => {
    const placed: PlacedLabel[] = [];
    for (const mark of marks) {
      if (crowd && placed.length === mostInCrowd) break;
      const label = choices.map((side) => place(mark, side)).find((l) => fits(l, placed));
      if (label) placed.push(label);
    }
    return placed;
  };
  if (crowd) return greedily([below]);

  // The layout leaves room below each mark, so the first try places every label of a fresh view.
  let placed = greedily([below]);
  if (placed.length < marks.length) placed = greedily(sides);
  const clutter = ({ mark, box, side }: PlacedLabel): number =>
    sum(lines, ({ edge, from, to }) => (segmentHitsBox(from, to, box) ? weight(edge) : 0)) +
    sum(marks, (other) =>
      other !== mark && overlaps(box, boxAround(other, other.radius + 12)) ? 0.8 : 0,
    ) +
    sides.indexOf(side) * 0.06 +
    (side[0] * side[1] === 0 ? 0 : 0.3);
  placed.forEach((label, i) => {
    const free = sides.map((side) => place(label.mark, side)).filter((l) => fits(l, placed));
    placed[i] = least(free, clutter) ?? label;
  });
  return placed;
}

/** How much a line spoils a label that it runs through. */
function weight(edge: SceneEdge): number {
  if (edge.stroke === "together") return 0;
  return isDisputed(edge) ? 2.5 : edge.family === "background" ? 0.5 : 1;
}
