import { type Box, encloses, footprint, overlaps } from "./geometry";
import type { Body } from "./model";

const goldenAngle = Math.PI * (3 - Math.sqrt(5));
const tries = 6000;

/** Moves each free body that covers another to the nearest clear spot, within `bounds` if any. */
export function separate(bodies: Body[], bounds?: Box): void {
  const taken = bodies.filter((body) => body.fixed).map(footprint);
  for (const body of bodies.filter(({ fixed }) => !fixed)) {
    for (let step = 0; step < tries; step++) {
      const reach = 6 * Math.sqrt(step);
      const x = body.x + reach * Math.cos(step * goldenAngle);
      const y = body.y + reach * Math.sin(step * goldenAngle);
      const room = footprint({ x, y, radius: body.radius, label: body.label });
      if (bounds && !encloses(bounds, room)) continue;
      if (taken.some((other) => overlaps(room, other))) continue;
      Object.assign(body, { x, y });
      break;
    }
    taken.push(footprint(body));
  }
}
