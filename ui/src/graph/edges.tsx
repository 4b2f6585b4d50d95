import { group } from "d3-array";
import { between } from "../layout/geometry";
import { ContestedMark, Shaft } from "../parts/stroke";
import type { Line } from "../scene/scene";
import { circle } from "../scene/shapes";
import { band, draw, segment, strikes } from "../scene/strokes";
import type { Caption } from "./captions";

export function Edge({ line, tone }: { line: Line; tone: string }) {
  const { edge } = line;
  const drawing = draw(line);
  return (
    <g
      class={`edge ${edge.stroke} ${edge.family} ${edge.contested ? "contested" : ""} ${tone}`}
      data-edge={edge.key}
      role="img"
      aria-label={edge.sentences.join(". ")}
    >
      <path class="band" d={band(line)} />
      <Shaft d={drawing.shaft} stroke={edge.stroke} origins={edge.origins} />
      {drawing.head && <path class="heads" d={drawing.head} />}
      {drawing.strikes && <path class="strikes" d={drawing.strikes} />}
      {edge.contested && <ContestedMark {...drawing.middle} />}
    </g>
  );
}

/** Thousands of lines as a few paths, one for each stance and family. */
export function CrowdEdges({ lines }: { lines: Line[] }) {
  const kinds = group(
    lines,
    ({ edge }) => `${edge.stroke} ${edge.family} ${edge.contested ? "contested" : ""}`,
  );
  return (
    <g class="crowd-edges">
      {[...kinds].map(([kind, members]) => (
        <g key={kind} class={`edge ${kind}`}>
          <path class="shaft" d={members.map(({ from, to }) => segment(from, to)).join("")} />
          <path class="strikes" d={members.map(crowdMark).join("")} />
        </g>
      ))}
    </g>
  );
}

function crowdMark({ edge, from, to }: Line): string {
  if (edge.stroke === "denied") return strikes(from, to);
  return edge.contested ? circle(between(from, to, 0.5), 2) : "";
}

export function EdgeCaption({ caption }: { caption: Caption }) {
  const { x, y, degrees, line, rows, lift } = caption;
  return (
    <text
      class={`caption ${line.edge.family}`}
      data-edge={line.edge.key}
      transform={`translate(${x},${y}) rotate(${degrees})`}
    >
      {rows.map((row, i) => (
        <tspan key={row} x="0" y={3.5 + (rows.length > 1 ? (2 * i - 1) * lift : 0)}>
          {row}
          {i < rows.length - 1 && " "}
        </tspan>
      ))}
    </text>
  );
}
