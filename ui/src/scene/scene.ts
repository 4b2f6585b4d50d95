import type { Lookup } from "../api/lookup";
import type {
  Community,
  Entity,
  EntityType,
  Family,
  Link,
  Picture,
  Stance,
  Together,
} from "../api/types";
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
  /** Its caption and where it stands in a case, in full. */
  notes: string[];
  /** Whether it is on a list, or only may be. */
  listed?: "sure" | "possible";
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
  family: Family;
  origins: number;
  directed: boolean;
  /** Ways to word the line, the fullest first. */
  captions: string[];
  /** Each link as a sentence. */
  sentences: string[];
}

/** The server's picture, less what the analyst has hidden, and what else a scene is made of. */
export interface Graph extends Pick<Picture, "nodes" | "lines" | "total"> {
  /** The entities of the nodes, and the links of the lines. */
  entities: Entity[];
  links: Link[];
  lookup: Lookup;
  linesLeftOut: number;
  /** The name of the set of articles that it is limited to, if any. */
  articles: string;
  /** Today's id for each retired one that the view has. */
  redirects: Record<string, string>;
  together: Together[];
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
