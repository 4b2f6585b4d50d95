export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export const layoutKinds = ["force", "radial", "layered"] as const;
export type LayoutKind = (typeof layoutKinds)[number];

/** A node as the layouts see it: a mark with its label hanging below. */
export interface Body extends Point {
  radius: number;
  label: Size;
  /** A fixed body keeps its place; the others' places are ignored. */
  fixed: boolean;
}

/** A line between two bodies, by index. Its pull is from 0 to 1. */
export interface Tie {
  source: number;
  target: number;
  pull: number;
  /** The length of the words that go along it. */
  length?: number;
}

/** The bodies come most important first. The frame is centred on the origin. */
export interface Problem {
  kind: LayoutKind;
  bodies: Body[];
  ties: Tie[];
  /** Bodies that a fresh layout starts close together. */
  camps: number[][];
  frame: Size;
  /** The body that a radial or layered layout starts from. */
  root: number;
}

export function item<T>(list: readonly T[], index: number): T {
  const found = list[index];
  if (found === undefined) throw new RangeError(`no item ${index} in a list of ${list.length}`);
  return found;
}

export function adjacency({ bodies, ties }: Problem): number[][] {
  const neighbours = bodies.map((): number[] => []);
  for (const { source, target } of ties) {
    item(neighbours, source).push(target);
    item(neighbours, target).push(source);
  }
  return neighbours;
}
