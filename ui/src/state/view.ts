import type { Filter } from "../api/types";
import type { LayoutKind, Point } from "../layout/model";

export const pages = [
  "graph",
  "table",
  "events",
  "contested",
  "sources",
  "rankings",
  "articles",
  "review",
  "cypher",
] as const;
export type Page = (typeof pages)[number];

/** What the panel on the right shows. */
export type Subject =
  | { kind: "briefing" }
  | { kind: "entities"; ids: string[]; tab: string }
  | { kind: "pair"; a: string; b: string; link: string }
  | { kind: "path"; from: string; to: string; hubs: boolean; denied: boolean }
  | { kind: "article"; id: string; start: number; end: number };

/** All that the screen shows. The URL holds it. */
export interface View {
  page: Page;
  /** The part of a page that has several; empty for its first. */
  section: string;
  /** The words that the list of articles is searched for. */
  query: string;
  subject: Subject;
  /** How many of the entities that matter most the graph starts from. */
  overview: number;
  added: string[];
  hidden: string[];
  filter: Filter;
  layout: LayoutKind;
  /** The entity that a radial or layered layout starts from; empty for the foremost. */
  root: string;
  pins: string[];
  /** Where nodes are, by `placeKey`. */
  places: ReadonlyMap<string, Point>;
  /** Whether the places differ from those that a fresh layout would give. */
  arranged: boolean;
  together: boolean;
  communities: boolean;
  /** One member of each folded community. */
  folded: string[];
  timeline: boolean;
}

export const firstScreen: View = {
  page: "graph",
  section: "",
  query: "",
  subject: { kind: "briefing" },
  overview: 40,
  added: [],
  hidden: [],
  filter: {},
  layout: "force",
  root: "",
  pins: [],
  places: new Map(),
  arranged: false,
  together: false,
  communities: false,
  folded: [],
  timeline: true,
};

/** The end of an id tells apart the nodes of one view, and keeps the URL short. */
export function placeKey(id: string): string {
  return id.slice(-6);
}

export function selectedIds({ subject }: View): string[] {
  return subject.kind === "entities" ? subject.ids : [];
}
