import { extent, mean } from "d3-array";
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import { adjacency, type Body, item, type Problem } from "./model";
import { seededRandom } from "./random";

const ticks = 160;

/** Gives the free bodies their rough places. */
export function force(problem: Problem, spacing: number): void {
  const { bodies, ties, frame } = problem;
  scatter(problem, spacing);
  const particles = bodies.map(({ x, y, fixed, radius }) => ({
    x,
    y,
    radius,
    ...(fixed ? { fx: x, fy: y } : {}),
  }));
  const aspect = frame.width / frame.height;
  forceSimulation(particles)
    .alphaDecay(1 - 0.002 ** (1 / ticks))
    .force("link", forceLink(ties.map((tie) => ({ ...tie }))).distance(spacing))
    .force(
      "charge",
      forceManyBody()
        .strength(-3 * spacing)
        .theta(1.2),
    )
    .force(
      "collide",
      forceCollide<{ x: number; y: number; radius: number }>((p) => p.radius + spacing / 5),
    )
    .force("x", forceX().strength(0.1 / Math.sqrt(aspect)))
    .force("y", forceY().strength(0.1 * Math.sqrt(aspect)))
    .stop()
    .tick(ticks);
  bodies.forEach((body, i) => {
    const { x, y } = item(particles, i);
    Object.assign(body, { x, y });
  });
}

/** Starts each newcomer beside the neighbours that already have a place. */
function scatter(problem: Problem, spacing: number): void {
  const random = seededRandom();
  const neighbours = adjacency(problem);
  problem.bodies.forEach((body, i) => {
    if (body.fixed) return;
    const anchors = item(neighbours, i)
      .map((j) => item(problem.bodies, j))
      .filter((other) => other.fixed);
    const reach = anchors.length > 0 ? spacing : (spacing / 3) * Math.sqrt(i);
    const angle = random() * 2 * Math.PI;
    body.x = (mean(anchors, (a) => a.x) ?? 0) + reach * Math.cos(angle);
    body.y = (mean(anchors, (a) => a.y) ?? 0) + reach * Math.sin(angle);
  });
}

/** Stretches one axis over a length, evening out its clumps and gaps. */
export function spread(bodies: Body[], axis: "x" | "y", length: number): void {
  const [least = 0, most = 0] = extent(bodies, (body) => body[axis]);
  bodies
    .toSorted((a, b) => a[axis] - b[axis])
    .forEach((body, rank) => {
      const byValue = most > least ? (body[axis] - least) / (most - least) : 0.5;
      const byRank = (rank + 0.5) / bodies.length;
      body[axis] = ((byValue + byRank) / 2 - 0.5) * length;
    });
}
