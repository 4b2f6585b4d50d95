import type { Filter } from "../api/types";
import type { LayoutKind, Point } from "../layout/model";

export const pages = [
  "stories",
  "graph",
  "cases",
  "money",
  "events",
  "contested",
  "articles",
  "review",
  "lists",
  "news",
  "table",
  "sources",
  "rankings",
  "cypher",
] as const;
export type Page = (typeof pages)[number];

/** What the panel on the right shows. */
export type Subject =
  | { kind: "briefing" }
  | { kind: "entities"; ids: string[]; tab: string }
  | { kind: "pair"; a: string; b: string; link: string }
  | {
      kind: "path";
      from: string;
      to: string;
      hubs: boolean;
      denied: boolean;
      depth: number;
      choice: number;
    }
  /** `query` is the question's filters as JSON, once the analyst has changed them. */
  | { kind: "question"; text: string; query: string }
  | { kind: "article"; id: string; start: number; end: number };

/** Entities that the analyst has put on one side. */
export interface Camp {
  name: string;
  /** An index into `campColours`. */
  colour: number;
  members: string[];
}

/** The point of the world at the middle of the canvas, and the scale. */
export interface Zoom extends Point {
  k: number;
}

/** All that the screen shows. The URL holds it. */
export interface View {
  page: Page;
  /** The part of a page that has several; empty for its first. */
  section: string;
  /** What the page is asked: words to find in articles, a Cypher query, or whose money to follow. */
  query: string;
  /** The title of the column that the page's table is sorted by, after "-" if descending. */
  sort: string;
  subject: Subject;
  /** The graph's headline; empty for one that follows from the rest. */
  title: string;
  /** The name of the saved view that this one was opened from. */
  saved: string;
  /** How many of the entities that matter most the graph starts from. */
  overview: number;
  /** The most lines to draw; 0 for as many as suit the number of nodes. */
  lines: number;
  added: string[];
  hidden: string[];
  filter: Filter;
  layout: LayoutKind;
  /** The entity whose every line is drawn, and that a radial or layered layout starts from. */
  root: string;
  pins: string[];
  /** Where nodes are, by `placeKey`. */
  places: ReadonlyMap<string, Point>;
  /** Whether the places differ from those that a fresh layout would give. */
  arranged: boolean;
  /** Where the analyst has moved the camera. Without it the picture is fitted to the canvas. */
  zoom: Zoom | undefined;
  camps: Camp[];
  /** Whether a body stands for its parts. */
  parts: boolean;
  /** Whether posts, seats and nationalities are nodes too. */
  background: boolean;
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
  sort: "",
  title: "",
  saved: "",
  subject: { kind: "briefing" },
  overview: 40,
  lines: 0,
  added: [],
  hidden: [],
  filter: {},
  layout: "force",
  root: "",
  pins: [],
  places: new Map(),
  arranged: false,
  zoom: undefined,
  camps: [],
  parts: false,
  background: false,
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

export const pathSteps = { usual: 6, most: 8 };

export function pathBetween(from: string, to: string): Extract<Subject, { kind: "path" }> {
  return { kind: "path", from, to, hubs: false, denied: false, depth: pathSteps.usual, choice: 0 };
}

/** Tells one thing in the panel from another, but not one tab or option of it from another. */
export function identity(subject: Subject): string {
  if (subject.kind === "entities") return subject.ids.length > 1 ? "several" : subject.ids.join();
  return subject.kind === "path" ? subject.from + subject.to : JSON.stringify(subject);
}
