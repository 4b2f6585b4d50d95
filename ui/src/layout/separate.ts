import { type Box, distanceToSegment, encloses, footprint, overlaps } from "./geometry";
import { adjacency, type Body, item, type Problem } from "./model";

const goldenAngle = Math.PI * (3 - Math.sqrt(5));

/** How far a line keeps from the edge of a mark that is not its end. */
const berth = 6;

interface Options {
  /** How many spots to try for a body, each a little further from where it was put. */
  tries: number;
  bounds?: Box;
  roomOf?: (body: Body) => Box;
}

/**
 * Settles the free bodies one by one, each at the nearest spot where it covers no other and no
 * line runs through a mark. Failing that, it takes the nearest where it covers no other.
 */
export function separate(problem: Problem, { tries, bounds, roomOf = footprint }: Options): void {
  const { bodies } = problem;
  const neighbours = adjacency(problem).map((near) => near.map((i) => item(bodies, i)));
  const settled: Body[] = [];
  const rooms: Box[] = [];
  const lines: [Body, Body][] = [];
  const order = [...bodies.entries()].sort(([, a], [, b]) => Number(b.fixed) - Number(a.fixed));
  for (const [index, body] of order) {
    const ends = item(neighbours, index).filter((other) => settled.includes(other));
    const isRoomy = (spot: Body): boolean => {
      const room = roomOf(spot);
      return (!bounds || encloses(bounds, room)) && !rooms.some((other) => overlaps(room, other));
    };
    const isClear = (spot: Body): boolean =>
      isRoomy(spot) &&
      !lines.some(([a, b]) => pierces(a, b, spot)) &&
      !ends.some((end) => settled.some((other) => other !== end && pierces(spot, end, other)));
    if (!body.fixed) {
      Object.assign(body, nearest(body, tries, isClear) ?? nearest(body, 6000, isRoomy));
    }
    settled.push(body);
    rooms.push(roomOf(body));
    for (const end of ends) lines.push([body, end]);
  }
}

function pierces(a: Body, b: Body, mark: Body): boolean {
  return distanceToSegment(mark, a, b) < 1.2 * mark.radius + berth;
}

function nearest(body: Body, tries: number, suits: (spot: Body) => boolean): Body | undefined {
  const spot = { ...body };
  for (let step = 0; step < tries; step++) {
    const reach = 6 * Math.sqrt(step);
    spot.x = body.x + reach * Math.cos(step * goldenAngle);
    spot.y = body.y + reach * Math.sin(step * goldenAngle);
    if (suits(spot)) return spot;
  }
  return undefined;
}
