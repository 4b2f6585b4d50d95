import type { Point } from "../layout/model";
import type { Stroke } from "../scene/scene";
import { strokeWidth } from "../scene/strokes";
export function ContestedMark({ x, y }: Point) {
  return (
    <g class="contested-mark" transform={`translate(${x},${y})`}>
      <circle r="6" />
      <path d="M0,-3V0.4M0,3v0.01" />
    </g>
  );
}

/** Dots need more width than dashes to be seen, and gaps that grow with them. */
export function Shaft({ d, stroke, origins }: { d: string; stroke: Stroke; origins: number }) {
  const width = strokeWidth(origins) + (stroke === "alleged" ? 0.6 : 0);
  const dots = stroke === "alleged" ? `0.1 ${width + 2.8}` : undefined;
  return <path class="shaft" d={d} stroke-width={width} stroke-dasharray={dots} />;
}
