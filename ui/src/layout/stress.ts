import { mean, sum } from "d3-array";
import { segmentsCross } from "./geometry";
import { item, type Point, type Problem, type Tie } from "./model";
import { seededRandom } from "./random";

const passes = 30;

/** Moves of a pair that the search for a good start may spend. */
const effort = 1e6;

interface Pair {
  a: Point;
  b: Point;
  apart: number;
}

/**
 * Sets every two bodies as far apart as the shortest way between them, by stochastic gradient
 * descent. Of several starts it keeps the least tangled.
 */
export function stress({ bodies, ties, camps }: Problem): void {
  const random = seededRandom();
  const points = bodies.map(() => ({ x: random(), y: random() }));
  const fellows = camps.flatMap((camp) =>
    camp.flatMap((source, i) => camp.slice(0, i).map((target) => ({ source, target, pull: 2 }))),
  );
  const pairs = distances(bodies.length, [...ties, ...fellows])
    .flatMap((row, i) =>
      row.slice(0, i).map((apart, j) => ({ a: item(points, i), b: item(points, j), apart })),
    )
    .map((pair) => ({ pair, lot: random() }))
    .sort((p, q) => p.lot - q.lot)
    .map(({ pair }) => pair);

  let fewest = Infinity;
  const starts = Math.min(24, effort / (passes * pairs.length + ties.length ** 2 + 1));
  for (let start = 0; start < starts; start++) {
    for (const point of points) Object.assign(point, { x: random(), y: random() });
    for (let pass = 0; pass < passes; pass++) descend(pairs, 30 * 0.8 ** pass);
    const tangle = crossings(points, ties);
    if (tangle >= fewest) continue;
    fewest = tangle;
    lieDown(points).forEach((point, i) => {
      Object.assign(item(bodies, i), point);
    });
  }
}

/** A weak tie is a long step. Bodies with no way between them lie as far apart as most others. */
function distances(size: number, ties: Tie[]): number[][] {
  const table = Array.from({ length: size }, () => new Array<number>(size).fill(Infinity));
  for (const { source, target, pull } of ties) {
    item(table, source)[target] = item(table, target)[source] = 1 / Math.sqrt(pull);
  }
  table.forEach((via, k) => {
    for (const row of table) {
      const first = item(row, k);
      for (let j = 0; j < size; j++) row[j] = Math.min(item(row, j), first + item(via, j));
    }
  });
  const far = 1.3 * (mean(table.flat().filter(Number.isFinite)) ?? 1);
  return table.map((row) => row.map((apart) => (apart === Infinity ? far : apart)));
}

function descend(pairs: Pair[], rate: number): void {
  for (const { a, b, apart } of pairs) {
    const dx = a.x - b.x;
    const dy = a.y - b.y;
    const length = Math.sqrt(dx * dx + dy * dy) || 1e-6;
    const share = (Math.min(1, rate / apart ** 2) * (length - apart)) / (2 * length);
    a.x -= dx * share;
    a.y -= dy * share;
    b.x += dx * share;
    b.y += dy * share;
  }
}

function crossings(points: Point[], ties: Tie[]): number {
  const lines = ties.map(({ source, target, pull }) => ({
    a: item(points, source),
    b: item(points, target),
    pull,
  }));
  return sum(lines, (p) =>
    sum(lines, (q) => (segmentsCross(p.a, p.b, q.a, q.b) ? p.pull + q.pull : 0)),
  );
}

/** Turns the points so that their longest way runs across the screen. */
function lieDown(points: Point[]): Point[] {
  const centre = { x: mean(points, (p) => p.x) ?? 0, y: mean(points, (p) => p.y) ?? 0 };
  const centred = points.map(({ x, y }) => ({ x: x - centre.x, y: y - centre.y }));
  const skew = sum(centred, ({ x, y }) => 2 * x * y);
  const angle =
    Math.atan2(
      skew,
      sum(centred, ({ x, y }) => x * x - y * y),
    ) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return centred.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
}
