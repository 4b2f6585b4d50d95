import { max, sum } from "d3-array";
import { anneal } from "./anneal";
import { force, spread } from "./force";
import { type Box, boxAround, clamp, footprint } from "./geometry";
import { layered, rowRoom } from "./layered";
import type { Point, Problem } from "./model";
import { radial } from "./radial";
import { separate } from "./separate";
import { stress } from "./stress";

/** Past this many bodies not every label can show, so none is given room. */
const mostTidied = 150;

/** The place of each body, in whole pixels. */
export function solve(problem: Problem): Point[] {
  const tidy = problem.bodies.length <= mostTidied;
  if (problem.kind === "layered") {
    layered(problem);
    if (tidy) separate(problem, { tries: 30000, roomOf: rowRoom });
  } else if (problem.kind === "radial") {
    radial(problem);
    if (tidy) separate(problem, { tries: 30000 });
  } else if (tidy) tidyForce(problem);
  else force(problem, 60);
  return problem.bodies.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
}

function tidyForce(problem: Problem): void {
  const { bodies } = problem;
  const bounds = roomFor(problem);
  const width = bounds.right - bounds.left;
  const height = bounds.bottom - bounds.top;
  const spacing = clamp(0.85 * Math.sqrt((width * height) / bodies.length), 60, 150);
  if (bodies.some((body) => body.fixed)) force(problem, spacing);
  else {
    stress(problem);
    const most = spacing * Math.sqrt(bodies.length) * 1.5;
    spread(bodies, "x", Math.min(width, most));
    spread(bodies, "y", Math.min(height, most));
  }
  anneal(problem, spacing, bounds);
  separate(problem, { tries: 400, bounds });
}

/** The frame, grown if the labels would fill over half of it or a fixed body lies outside. */
function roomFor({ bodies, frame }: Problem): Box {
  const needed = sum(bodies.map(footprint), (b) => (b.right - b.left) * (b.bottom - b.top));
  const outermost = max(
    bodies.filter((body) => body.fixed),
    ({ x, y }) => 2 * Math.max(Math.abs(x) / frame.width, Math.abs(y) / frame.height),
  );
  const scale = Math.max(1, outermost ?? 0, Math.sqrt((1.7 * needed) / frame.width / frame.height));
  return boxAround({ x: 0, y: 0 }, (scale * frame.width) / 2, (scale * frame.height) / 2);
}
