import { between, distance } from "../layout/geometry";
import type { Point } from "../layout/model";
import type { Line } from "./scene";
import { coordinates as at } from "./shapes";

/** Width counts independent origins, and never copies. */
export function strokeWidth(origins: number): number {
  return Math.min(4, 1.3 + 0.85 * Math.log2(Math.max(1, origins)) ** 0.75);
}

/** The point `along` pixels from a towards b, and `aside` pixels off that line. */
function offset(a: Point, b: Point, along: number, aside = 0): Point {
  const length = distance(a, b) || 1;
  const dx = (b.x - a.x) / length;
  const dy = (b.y - a.y) / length;
  return { x: a.x + dx * along - dy * aside, y: a.y + dy * along + dx * aside };
}

function arrowhead(tip: Point, tail: Point, size: number): string {
  return `M${at(tip)}L${at(offset(tip, tail, size, size * 0.38))}L${at(offset(tip, tail, size, -size * 0.38))}Z`;
}

/** Slashes all along a denied line, so that no stretch of it reads as a fact. */
export function strikes(a: Point, b: Point): string {
  const length = distance(a, b);
  const count = Math.min(60, Math.max(2, Math.round(length / 18)));
  return Array.from({ length: count }, (_, i) => {
    const along = (length * (i + 0.5)) / count;
    return `M${at(offset(a, b, along - 2.5, 4))}L${at(offset(a, b, along + 2.5, -4))}`;
  }).join("");
}

export function segment(a: Point, b: Point): string {
  return `M${at(a)}L${at(b)}`;
}

interface Outline {
  shaft: string;
  head: string;
  strikes: string;
  middle: Point;
}

export function draw({ edge, from, to }: Line): Outline {
  const size = 5 + 1.3 * strokeWidth(edge.origins);
  const start = offset(from, to, from.radius + 3);
  const end = offset(to, from, to.radius + 3);
  const stop = edge.directed ? offset(end, start, size - 1) : end;
  return {
    shaft: segment(start, stop),
    head: edge.directed ? arrowhead(end, start, size) : "",
    strikes: edge.stroke === "denied" ? strikes(start, stop) : "",
    middle: between(start, end, 0.5),
  };
}

/** A band along a line, for the pointer to find it by. */
export function band({ from, to }: Line): string {
  const corners = [
    offset(from, to, 0, 5),
    offset(to, from, 0, -5),
    offset(to, from, 0, 5),
    offset(from, to, 0, -5),
  ];
  return `M${corners.map(at).join("L")}Z`;
}
