import { group } from "d3-array";
import { campColour, communityClass } from "../scene/colours";
import type { Mark, SceneNode } from "../scene/scene";
import { outline } from "../scene/shapes";
import type { PlacedLabel } from "./labels";

function colour({ community, shape }: SceneNode): string {
  return community === undefined ? shape : communityClass(community);
}

interface NodeProps {
  mark: Mark;
  tone: string;
  selected: boolean;
  pinned: boolean;
  /** Tab stops at one node, and the arrow keys reach the others. */
  tabStop: boolean;
}

export function Node({ mark, tone, selected, pinned, tabStop }: NodeProps) {
  const { node, radius } = mark;
  return (
    <g
      class={`node ${colour(node)} ${node.hub ? "hub" : ""} ${tone}`}
      transform={`translate(${mark.x.toFixed(1)},${mark.y.toFixed(1)})`}
      data-node={node.id}
      style={node.camp && { "--colour": campColour(node.camp.colour) }}
      role="button"
      aria-description={node.notes.join("; ") || undefined}
      aria-label={`${node.name}, ${node.shape}${node.camp ? `, in ${node.camp.name}` : ""}${pinned ? ", pinned" : ""}`}
      aria-pressed={selected}
      tabindex={tabStop ? 0 : -1}
    >
      {node.camp && <circle class="halo" r={radius * 1.2 + 7} />}
      <circle class="ring" r={radius * 1.2 + 4} />
      <path class="mark" d={outline(node.shape, radius)} />
      {node.listed && (
        <g class={`listed ${node.listed}`} transform={`translate(${-radius - 1},${-radius - 1})`}>
          <circle r="5.5" />
          <text y="3.2">{node.listed === "sure" ? "L" : "?"}</text>
        </g>
      )}
      {pinned && (
        <path class="pin" d={`M0,0l${radius + 2},${-radius - 2}m0,0a1.5,1.5 0 1 1 .1,.1`} />
      )}
    </g>
  );
}

/** Thousands of marks as a few paths, one for each colour. */
export function CrowdNodes({ marks, faded }: { marks: Mark[]; faded: boolean }) {
  return (
    <g class={faded ? "crowd-nodes faded" : "crowd-nodes"}>
      {[...group(marks, ({ node }) => colour(node))].map(([kind, members]) => (
        <path
          key={kind}
          class={`mark ${kind}`}
          d={members.map((mark) => outline(mark.node.shape, mark.radius, mark)).join("")}
        />
      ))}
    </g>
  );
}

export function NodeLabel({ placed, tone }: { placed: PlacedLabel; tone: string }) {
  const { box, side, mark } = placed;
  const { rows, major } = mark.node.label;
  const [anchor, x] =
    side[0] > 0
      ? ["start", box.left + 1]
      : side[0] < 0
        ? ["end", box.right - 1]
        : ["middle", (box.left + box.right) / 2];
  return (
    <text
      class={`label ${anchor} ${major ? "major" : ""} ${tone}`}
      data-node={mark.node.id}
      transform={`translate(${x},${box.top}) scale(${mark.textScale})`}
    >
      {rows.map(({ text, kind, baseline }, i) => (
        <tspan key={i} class={kind} x="0" y={baseline}>
          {text}
          {i < rows.length - 1 && " "}
        </tspan>
      ))}
    </text>
  );
}
