import { group } from "d3-array";
import { between } from "../layout/geometry";
import type { Point } from "../layout/model";
import type { Caption } from "./captions";
import { isDisputed, type Line, type Stroke } from "./scene";
import { circle } from "./shapes";
import { band, draw, segment, strikes, strokeWidth } from "./strokes";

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

export function Edge({ line, tone }: { line: Line; tone: string }) {
  const { edge } = line;
  const drawing = draw(line);
  return (
    <g
      class={`edge ${edge.stroke} ${edge.contested ? "contested" : ""} ${tone || (edge.background ? "background" : "")}`}
      data-edge={edge.key}
      role="img"
      aria-label={edge.sentences.join(". ")}
    >
      <path class="band" d={band(line)} />
      <Shaft d={drawing.shaft} stroke={edge.stroke} origins={edge.origins} />
      {drawing.heads && <path class="heads" d={drawing.heads} />}
      {drawing.strikes && <path class="strikes" d={drawing.strikes} />}
      {edge.contested && <ContestedMark {...drawing.middle} />}
    </g>
  );
}

/** Thousands of lines as a few paths, one for each stance. */
export function CrowdEdges({ lines }: { lines: Line[] }) {
  const kinds = group(lines, ({ edge }) => `${edge.stroke} ${edge.contested ? "contested" : ""}`);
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
  const { x, y, degrees, line, text } = caption;
  const disputed = isDisputed(line.edge);
  return (
    <text
      class={`caption ${disputed ? "disputed" : ""} ${line.edge.background ? "background" : ""}`}
      data-edge={line.edge.key}
      transform={`translate(${x},${y}) rotate(${degrees})`}
      y="3.5"
    >
      {text}
    </text>
  );
}
