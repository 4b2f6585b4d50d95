import { item, type Problem } from "./model";
import { levels, spanningTree } from "./tree";

const rowHeight = 54;
const laneWidth = 120;

/** Columns of equal distance from the root. A column too tall for the frame is staggered. */
export function layered(problem: Problem): void {
  const { width, height } = problem.frame;
  const rows = Math.max(Math.floor(height / rowHeight), Math.sqrt(problem.bodies.length));
  const columns = levels(spanningTree(problem)).map((branches) => ({
    branches,
    lanes: Math.ceil(branches.length / rows),
  }));
  const filled = columns.reduce((total, { lanes }) => total + lanes * laneWidth, 0);
  const gap = Math.max(20, Math.min(140, (width - filled) / Math.max(1, columns.length - 1)));
  let left = (laneWidth - filled - gap * (columns.length - 1)) / 2;
  for (const { branches, lanes } of columns) {
    const step = Math.min(110, Math.max(rowHeight / lanes, (height - 40) / branches.length));
    branches.forEach(({ index }, row) => {
      const body = item(problem.bodies, index);
      if (body.fixed) return;
      body.x = left + (row % lanes) * laneWidth;
      body.y = (row - (branches.length - 1) / 2) * step - 10;
    });
    left += lanes * laneWidth + gap;
  }
}
