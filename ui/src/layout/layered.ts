import { sum } from "d3-array";
import type { Box } from "./geometry";
import { boxAround, clamp } from "./geometry";
import { type Body, item, type Problem } from "./model";
import { levels, spanningTree } from "./tree";

const laneWidth = 165;

/** Labels go beside the marks here, so a row is only as tall as the taller of the two. */
const rowHeight = ({ radius, label }: Body): number => Math.max(2 * radius, label.height) + 5;

/** The room that a body takes in its column. */
export function rowRoom(body: Body): Box {
  return boxAround(body, body.radius + body.label.width / 2 + 4, rowHeight(body) / 2 - 1);
}

/** Columns of equal distance from the root. A column too tall for the frame is staggered. */
export function layered(problem: Problem): void {
  const { width } = problem.frame;
  const height = Math.max(problem.frame.height - 40, 45 * Math.sqrt(problem.bodies.length));
  const columns = levels(spanningTree(problem)).map((branches) => {
    const bodies = branches.map(({ index }) => item(problem.bodies, index));
    return { bodies, lanes: Math.ceil(sum(bodies, rowHeight) / height) };
  });
  const filled = sum(columns, ({ lanes }) => lanes * laneWidth);
  const gap = clamp((width - filled - 60) / Math.max(1, columns.length - 1), 0, 300);
  let left = (laneWidth - filled - gap * (columns.length - 1)) / 2;
  for (const { bodies, lanes } of columns) {
    const needed = sum(bodies, rowHeight);
    const stretch = Math.min(4, height / needed);
    let top = (-needed * stretch) / 2;
    bodies.forEach((body, row) => {
      const step = rowHeight(body) * stretch;
      if (!body.fixed)
        Object.assign(body, { x: left + (row % lanes) * laneWidth, y: top + step / 2 });
      top += step;
    });
    left += lanes * laneWidth + gap;
  }
}
