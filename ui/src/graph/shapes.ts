import type { Shape } from "./scene";

function polygon(corners: number, radius: number, lift = 0): string {
  const points = Array.from({ length: corners }, (_, i) => {
    const angle = (2 * Math.PI * i) / corners;
    return `${(radius * Math.sin(angle)).toFixed(1)},${(lift - radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${points.join("L")}Z`;
}

function circle(radius: number): string {
  const r = radius.toFixed(1);
  return `M-${r},0A${r},${r} 0 1 0 ${r},0A${r},${r} 0 1 0 -${r},0Z`;
}

/** The outline of a mark around the origin. Shapes of one radius look equally large. */
export function outline(shape: Shape, radius: number): string {
  switch (shape) {
    case "Person":
      return circle(radius);
    case "Organization": {
      const half = (radius * 0.86).toFixed(1);
      return `M-${half},-${half}H${half}V${half}H-${half}Z`;
    }
    case "Place":
      return polygon(4, radius * 1.15);
    case "Group":
      return circle(radius) + circle(radius * 0.5);
    case "Event":
      return polygon(3, radius * 1.25, radius * 0.2);
    case "Community":
      return polygon(6, radius * 1.05);
  }
}
