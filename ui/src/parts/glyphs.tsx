import type { Family, Link } from "../api/types";
import { campColour } from "../scene/colours";
import type { Shape, Stroke } from "../scene/scene";
import { outline } from "../scene/shapes";
import { strikes } from "../scene/strokes";
import { stanceOf, statusWord } from "../words/links";
import { ContestedMark, Shaft } from "./stroke";

/** A node's mark, in small. */
export function TypeGlyph({ type, colour = type }: { type: Shape; colour?: string }) {
  return (
    <svg class={`glyph ${colour}`} viewBox="-6 -6 12 12" aria-hidden="true">
      <path class="mark" d={outline(type, 4.6)} />
    </svg>
  );
}

interface StrokeProps {
  stroke: Stroke;
  contested?: boolean;
  origins?: number;
  family?: Family;
}

/** An edge's line, in small. */
export function StrokeGlyph({ stroke, contested = false, origins = 1, family }: StrokeProps) {
  return (
    <svg class="stroke-glyph" viewBox="0 -6 26 12" aria-hidden="true">
      <g class={`edge ${stroke} ${family ?? ""} ${contested ? "contested" : ""}`}>
        <Shaft d="M0.5,0H25.5" stroke={stroke} origins={origins} />
        {stroke === "denied" && (
          <path class="strikes" d={strikes({ x: 2, y: 0 }, { x: 24, y: 0 })} />
        )}
        {contested && <ContestedMark x={13} y={0} />}
      </g>
    </svg>
  );
}

/** A link's status, as its line and in a word. */
export function StatusBadge({ link }: { link: Link }) {
  return (
    <span class={`status ${statusWord(link)}`}>
      {link.status && (
        <StrokeGlyph
          stroke={stanceOf(link)}
          family={link.family}
          contested={link.status === "contested"}
        />
      )}
      {statusWord(link)}
    </span>
  );
}

export function Meter({ share }: { share: number }) {
  return (
    <svg class="meter" viewBox="0 0 100 6" preserveAspectRatio="none" aria-hidden="true">
      <rect width={Math.max(share > 0 ? 1.5 : 0, 100 * share)} height="6" />
    </svg>
  );
}

/** A camp's colour. */
export function Swatch({ colour }: { colour: number }) {
  return (
    <svg class="glyph" viewBox="-6 -6 12 12" aria-hidden="true">
      <circle r="5.5" fill={campColour(colour)} />
    </svg>
  );
}
