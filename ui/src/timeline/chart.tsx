import { group, max } from "d3-array";
import { outline } from "../scene/shapes";
import { measure } from "../scene/text";
import { open } from "../state/actions";
import { canvasSize } from "../state/camera";
import { spellDate } from "../words/dates";
import { Brush } from "./brush";
import type { Moment } from "./moments";
import type { Scale } from "./scale";
import { axisOf } from "./scale";

const margin = 28;
const height = 74;
const axis = 56;
const bin = 7;
const tallest = 26;

export function Chart({ moments }: { moments: Moment[] }) {
  const { width } = canvasSize.value;
  const { x, ticks, breaks } = axisOf(moments, margin, width - margin);
  return (
    <svg
      width={width}
      height={height}
      role="img"
      aria-label={`Chart of ${moments.length} dated items`}
    >
      <path class="axis" d={`M${margin - 10},${axis}H${width - margin + 10}`} />
      {ticks.map(({ at, date }) => (
        <g key={at} transform={`translate(${at},${axis})`}>
          <path class="axis" d="M0,0v4" />
          <text class="tick" y="15">
            {spellDate(date)}
          </text>
        </g>
      ))}
      {breaks.map((at) => (
        <path key={at} class="axis break" d={`M${at - 4},${axis + 5}l4,-10m0,10l4,-10`}>
          <title>The scale changes here</title>
        </path>
      ))}
      <Brush x={x} height={axis} />
      <Claims claims={moments.filter(({ name }) => !name)} x={x} />
      <Events events={moments.filter(({ name }) => name)} x={x} width={width} />
    </svg>
  );
}

/** Claims stack up as small bricks, which flatten when there are many. */
function Claims({ claims, x }: { claims: Moment[]; x: Scale }) {
  const stacks = [...group(claims, ({ time }) => Math.round(x(time) / bin) * bin)];
  const step = Math.min(bin, tallest / (max(stacks, ([, stack]) => stack.length) ?? 1));
  return (
    <g>
      {stacks.flatMap(([left, stack]) =>
        stack.map(({ description, tone, subject }, i) => (
          <rect
            key={`${left} ${i}`}
            class={`brick ${tone}`}
            x={left - bin / 2}
            y={axis - 3 - i * step - Math.max(0, step - 2)}
            width={bin - 1}
            height={Math.max(2, step > 3 ? step - 1 : step)}
            onClick={() => open(subject)}
          >
            <title>{description}</title>
          </rect>
        )),
      )}
    </g>
  );
}

/** Events hang above the claims on two rows, named where there is room. */
function Events({ events, x, width }: { events: Moment[]; x: Scale; width: number }) {
  const rows: [number, number][][] = [[], []];
  const placed = events.map((event) => {
    const at = x(event.time);
    const length = measure(event.name, "caption") + 14;
    const spans: [number, number][] = [
      [at - 7, at + length],
      [at - length, at + 7],
    ];
    for (const [row, taken] of rows.entries()) {
      const span = spans.find(
        ([a, b]) => a > 0 && b < width && taken.every(([c, d]) => b < c || d < a),
      );
      if (!span) continue;
      taken.push(span);
      return { event, at, y: 7 + 13 * row, side: span === spans[0] ? 1 : -1 };
    }
    return { event, at, y: axis - 5, side: 0 };
  });
  return (
    <g>
      {placed.map(({ event, at, y, side }, i) => (
        <g
          key={i}
          class="moment Event"
          transform={`translate(${at},${y})`}
          onClick={() => open(event.subject)}
        >
          <title>{event.description}</title>
          <path class="stem" d={`M0,0V${axis - y}`} />
          <path
            class="period"
            d={`M${x(event.period[0]) - at},${axis - y}H${x(event.period[1]) - at}`}
          />
          <path class="mark" d={outline("Event", 4)} />
          {side !== 0 && (
            <text x={side * 8} y="4" text-anchor={side > 0 ? "start" : "end"}>
              {event.name}
            </text>
          )}
        </g>
      ))}
    </g>
  );
}
