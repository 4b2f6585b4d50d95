import { group, max, quantile } from "d3-array";
import { type ScaleTime, scaleUtc } from "d3-scale";
import { canvasSize } from "../graph/camera";
import { outline } from "../graph/shapes";
import { measure } from "../graph/text";
import { open } from "../state/actions";
import { spellDate } from "../words/dates";
import { Brush } from "./brush";
import type { Moment } from "./moments";

const margin = 28;
const height = 74;
const axis = 56;
const bin = 7;
const tallest = 26;
const day = 864e5;

type Scale = ScaleTime<number, number>;

export function Chart({ moments }: { moments: Moment[] }) {
  const { width } = canvasSize.value;
  const x = scaleOf(moments, width);
  const ticks = x.ticks(width / 110);
  return (
    <svg
      width={width}
      height={height}
      role="img"
      aria-label={`Chart of ${moments.length} dated items`}
    >
      <path class="axis" d={`M${margin - 10},${axis}H${width - margin + 10}`} />
      {ticks.map((tick) => (
        <g key={tick.getTime()} transform={`translate(${x(tick)},${axis})`}>
          <path class="axis" d="M0,0v4" />
          <text class="tick" y="15">
            {spellDate(tick.toISOString().slice(0, precision(ticks)))}
          </text>
        </g>
      ))}
      <Brush x={x} height={axis} />
      <Claims claims={moments.filter(({ name }) => !name)} x={x} />
      <Events events={moments.filter(({ name }) => name)} x={x} width={width} />
    </svg>
  );
}

/** How many letters of an ISO date it takes to tell the ticks apart. */
function precision(ticks: Date[]): number {
  if (ticks.some((tick) => tick.getUTCDate() > 1)) return "YYYY-MM-DD".length;
  return ticks.some((tick) => tick.getUTCMonth() > 0) ? "YYYY-MM".length : "YYYY".length;
}

/** A few far-off dates would squeeze the rest together, so among many they are held at the ends. */
function scaleOf(moments: Moment[], width: number): Scale {
  const tail = moments.length > 40 ? 0.04 : 0;
  const [first = 0, last = 0] = [tail, 1 - tail].map((p, end) =>
    quantile(moments, p, ({ period }) => period[end]?.getTime()),
  );
  const slack = Math.max(7 * day, (last - first) * 0.03);
  return scaleUtc([first - slack, last + slack], [margin, width - margin]).clamp(true);
}

/** Claims stack up as small bricks, which flatten when there are many. */
function Claims({ claims, x }: { claims: Moment[]; x: Scale }) {
  const stacks = [...group(claims, ({ time }) => Math.round(x(time) / bin) * bin)];
  const step = Math.min(bin, tallest / (max(stacks, ([, stack]) => stack.length) ?? 1));
  return (
    <g>
      {stacks.flatMap(([left, stack]) =>
        stack.map(({ description, disputed, subject }, i) => (
          <rect
            key={`${left} ${i}`}
            class={disputed ? "brick disputed" : "brick"}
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
