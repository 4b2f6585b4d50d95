import type { Body, Point } from "./model";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function boxAround({ x, y }: Point, halfWidth: number, halfHeight = halfWidth): Box {
  return { left: x - halfWidth, top: y - halfHeight, right: x + halfWidth, bottom: y + halfHeight };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function encloses(outer: Box, inner: Box): boolean {
  return (
    inner.left >= outer.left &&
    inner.right <= outer.right &&
    inner.top >= outer.top &&
    inner.bottom <= outer.bottom
  );
}

const clearance = 4;

/** The room that a body needs for its mark and label. */
export function footprint({ x, y, radius, label }: Omit<Body, "fixed">): Box {
  const half = Math.max(radius, label.width / 2) + clearance;
  return {
    left: x - half,
    right: x + half,
    top: y - radius - clearance,
    bottom: y + radius + label.height + 2 * clearance,
  };
}

export function distanceToSegment(p: Point, a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const share = clamp(((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.sqrt((a.x + share * dx - p.x) ** 2 + (a.y + share * dy - p.y) ** 2);
}

function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/** Segments that only share an end do not cross. */
export function segmentsCross(a: Point, b: Point, c: Point, d: Point): boolean {
  return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}

export function segmentHitsBox(a: Point, b: Point, box: Box): boolean {
  if (Math.max(a.x, b.x) < box.left || Math.min(a.x, b.x) > box.right) return false;
  if (Math.max(a.y, b.y) < box.top || Math.min(a.y, b.y) > box.bottom) return false;
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const offset = dx * (box.top + box.bottom - 2 * a.y) - dy * (box.left + box.right - 2 * a.x);
  const reach = Math.abs(dx) * (box.bottom - box.top) + Math.abs(dy) * (box.right - box.left);
  return Math.abs(offset) <= reach;
}
