import type { Point } from "../layout/model";
import type { Shape } from "./scene";

export function coordinates({ x, y }: Point): string {
  return `${Math.round(x * 10) / 10},${Math.round(y * 10) / 10}`;
}

/** A regular polygon with a corner at the top, unless it is turned by a share of a side. */
function polygon({ x, y }: Point, corners: number, radius: number, turn = 0): string {
  const points = Array.from({ length: corners }, (_, i) => {
    const angle = (2 * Math.PI * (i + turn)) / corners;
    return coordinates({ x: x + radius * Math.sin(angle), y: y - radius * Math.cos(angle) });
  });
  return `M${points.join("L")}Z`;
}

export function circle({ x, y }: Point, radius: number, sweep = 1): string {
  const arc = `A${coordinates({ x: radius, y: radius })} 0 1 ${sweep} `;
  const left = coordinates({ x: x - radius, y });
  return `M${left}${arc}${coordinates({ x: x + radius, y })}${arc}${left}Z`;
}

/** The outline of a mark. Shapes of one radius look equally large. */
export function outline(shape: Shape, radius: number, at: Point = { x: 0, y: 0 }): string {
  switch (shape) {
    case "Person":
      return circle(at, radius);
    case "Organization":
      return polygon(at, 4, radius * 1.22, 0.5);
    case "Place":
      return polygon(at, 4, radius * 1.15);
    case "Group":
      return circle(at, radius) + circle(at, radius / 2, 0);
    case "Event":
      return polygon({ x: at.x, y: at.y + radius / 5 }, 3, radius * 1.25);
    case "Community":
      return polygon(at, 6, radius * 1.05);
  }
}
