import type { Community, Drawing, EntityType, Stance } from "../api/types";
import type { Point } from "../layout/model";
import type { Label } from "./text";

/** A folded community is drawn as one node. */
export type Shape = EntityType | "Community";

/** A claim's stance, or a line that is no claim: a bundle of links, or a shared article. */
export type Stroke = Stance | "bundle" | "together";

export interface SceneNode {
  id: string;
  name: string;
  shape: Shape;
  radius: number;
  label: Label;
  hub: boolean;
  /** The index of its community, or -1 for none, while communities are shown. */
  community?: number;
  camp?: { name: string; colour: number };
}

export interface SceneEdge {
  key: string;
  source: string;
  target: string;
  stroke: Stroke;
  contested: boolean;
  /** A line that matters less to the picture, and is drawn fainter. A dispute never is. */
  background: boolean;
  origins: number;
  toTarget: boolean;
  toSource: boolean;
  /** Ways to word the predicates that run from source to target, the fullest first. */
  captions: string[];
  /** Each link as a sentence. */
  sentences: string[];
}

/** The entities and links that a scene is made of. */
export interface Graph extends Drawing {
  communities: Community[];
}

/** What the canvas draws. Nodes and edges come most important first. */
export interface Scene {
  nodes: SceneNode[];
  edges: SceneEdge[];
}

/** A node at its place on the screen. */
export interface Mark extends Point {
  node: SceneNode;
  radius: number;
  textScale: number;
}

/** An edge between two marks on the screen. */
export interface Line {
  edge: SceneEdge;
  from: Mark;
  to: Mark;
}

export function isDisputed({ contested, stroke }: SceneEdge): boolean {
  return contested || stroke === "denied";
}

export function pairKey(a: string, b: string): string {
  return a < b ? `${a} ${b}` : `${b} ${a}`;
}

/** A crowd is drawn plainly, and moved as one picture while the camera moves. */
export function isCrowd(nodes: number, edges: number): boolean {
  return nodes > 150 || edges > 400;
}

export function isDense(nodes: number, edges: number): boolean {
  return edges > 1.6 * nodes;
}
