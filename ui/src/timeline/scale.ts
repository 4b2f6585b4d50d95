import { quantile } from "d3-array";
import { type ScaleTime, scaleUtc } from "d3-scale";
import type { Moment } from "./moments";

export type Scale = ScaleTime<number, number>;

export interface Axis {
  x: Scale;
  ticks: { at: number; date: string }[];
  /** Where the scale changes. */
  breaks: number[];
}

const day = 864e5;
const tailWidth = 120;

/**
 * A few far-off dates would squeeze the rest together, so each far end gets a stretch of the axis
 * with a coarser scale of its own.
 */
export function axisOf(moments: Moment[], left: number, right: number): Axis {
  const at = (share: number, end: 0 | 1): number =>
    quantile(moments, share, ({ period }) => period[end].getTime()) ?? 0;
  const tail = moments.length > 40 ? 0.04 : 0;
  const [first, early, late, last] = [at(0, 0), at(tail, 0), at(1 - tail, 1), at(1, 1)];
  const slack = Math.max(7 * day, (late - early) * 0.03);
  const isFar = (gap: number): boolean => gap > slack + (late - early) / 2;
  const [before, after] = [isFar(early - first), isFar(last - late)];
  const width = Math.min(tailWidth, (right - left) / 4);
  const domain = [(before ? early : first) - slack, (after ? late : last) + slack];
  const range = [before ? left + width : left, after ? right - width : right];
  const [from = 0, to = 0] = range;

  const dates = scaleUtc(domain, range).ticks((to - from) / 110);
  const x = scaleUtc(
    [...(before ? [first] : []), ...domain, ...(after ? [last] : [])],
    [...(before ? [left] : []), ...range, ...(after ? [right] : [])],
  ).clamp(true);
  const tick = (date: Date, letters: number) => ({
    at: x(date),
    date: date.toISOString().slice(0, letters),
  });
  const letters = precision(dates);
  const end = (time: number) => tick(new Date(time), last - first > 1100 * day ? 4 : letters);
  return {
    x,
    ticks: [
      ...(before ? [end(first)] : []),
      ...dates.map((date) => tick(date, letters)),
      ...(after ? [end(last - 1)] : []),
    ],
    breaks: [...(before ? [from] : []), ...(after ? [to] : [])],
  };
}

/** How many letters of an ISO date it takes to tell the ticks apart. */
function precision(ticks: Date[]): number {
  if (ticks.some((tick) => tick.getUTCDate() > 1)) return "YYYY-MM-DD".length;
  return ticks.some((tick) => tick.getUTCMonth() > 0) ? "YYYY-MM".length : "YYYY".length;
}
