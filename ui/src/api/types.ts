/** The parts of server/openapi.json that the page uses. Offsets count code points. */

export type EntityType = "Person" | "Organization" | "Place" | "Group" | "Event";
export type Stance = "stated" | "reported" | "alleged" | "denied";
export type Status = Stance | "contested";

export interface Entity {
  id: string;
  type: EntityType;
  name: string;
  aliases: string[];
  kind?: string;
  date?: string;
  documents: number;
  mentions: number;
  links: number;
  said: number;
  rank: number;
  hidden?: boolean;
}

export interface Link {
  id: string;
  subject: string;
  predicate: string;
  object: string;
  phrase?: string;
  /** Empty when the analyst rejected all of its claims. */
  status: Status | "";
  origins: number;
  denialOrigins: number;
  documents: number;
  stances: Partial<Record<Stance, number>> | null;
  confidence: number;
  confirmed: boolean;
  former?: boolean;
  post?: string;
  role?: string;
  date?: string;
  sources?: string[];
  deniers?: string[];
  weight: number;
  omitted?: number;
  claims?: Claim[];
}

export interface Span {
  start: number;
  end: number;
}

export interface Claim extends Span {
  id: string;
  link: string;
  subject: string;
  predicate: string;
  object: string;
  phrase?: string;
  document: string;
  quote: string;
  subjectSpan?: Span;
  objectSpan?: Span;
  stance: Stance;
  source: string | null;
  sourceWords?: string;
  confidence: number;
  former?: boolean;
  role?: string;
  date?: string;
  published?: string;
  outlet?: string;
  review?: "confirmed" | "rejected" | "added";
  decision?: number;
  note?: string;
  credit?: string;
  origin?: string;
  repeats?: string;
}

export interface Document {
  id: string;
  name: string;
  title: string;
  date: string;
  outlet: string;
  author?: string;
  url: string;
}

export interface Mention extends Span {
  type: EntityType;
  kind: "name" | "nationality" | "reference";
  entity: string;
}

export interface Article extends Document {
  text?: string;
  mentions: Mention[];
  entities: Entity[];
  claims: Claim[];
  copies: Document[];
  removed?: boolean;
}

export interface Path {
  entities: Entity[];
  links: Link[];
  documents?: Document[];
  sources?: Entity[];
}

export interface Subgraph extends Path {
  total: number;
  next?: string;
}

export interface Together {
  a: string;
  b: string;
  documents: number;
}

export interface Drawing extends Subgraph {
  redirects: Record<string, string>;
  together?: Together[];
}

export interface Filter {
  types?: EntityType[];
  predicates?: string[];
  stances?: Stance[];
  statuses?: Status[];
  confidence?: number;
  origins?: number;
  sources?: string[];
  outlets?: string[];
  from?: string;
  to?: string;
}

export interface List<T> {
  items: T[];
  next?: string;
}

export interface Community {
  name: string;
  members: string[];
}

export interface Analysis {
  entities: Entity[];
  importance: { entity: string; score: number }[];
  brokers: { entity: string; score: number }[];
  communities: Community[];
  total: number;
}

export interface Merge {
  name: string;
  with: string;
  reason: string;
  documents: number;
}

export interface Hit extends Span {
  document: Document;
  snippet: string;
  matches: Span[];
}

export interface Suggestion {
  entities: [Entity, Entity];
  score: number;
  reason: string;
}

export type End = { id: string } | { name: string; type: EntityType };

export interface DecisionRequest extends Partial<Span> {
  kind:
    | "merge"
    | "split"
    | "not-same"
    | "rename"
    | "retype"
    | "hide"
    | "confirm"
    | "reject"
    | "correct"
    | "add-link"
    | "remove-document"
    | "note";
  reason?: string;
  entities?: string[];
  names?: string[];
  documents?: string[];
  link?: string;
  claim?: string;
  name?: string;
  type?: EntityType;
  note?: string;
  subject?: End;
  object?: End;
  source?: End;
  noSource?: boolean;
  predicate?: string;
  stance?: Stance;
  phrase?: string;
  date?: string;
}

export interface Decision {
  id: number;
  time: string;
  kind: string;
  summary: string;
  reason?: string;
  undone: boolean;
}

export interface Note {
  decision: number;
  time: string;
  text: string;
  entity?: string;
  link?: string;
  document?: string;
}

export interface SavedView {
  name: string;
  entities: string[];
  filter?: Filter;
  positions?: Record<string, [number, number]>;
  note?: string;
  state?: unknown;
  saved?: string;
}

export interface ExportRequest {
  format: string;
  title: string;
  filter: Filter;
  entities?: string[];
  depth?: number;
  links?: string[];
  positions?: Record<string, [number, number]>;
}

export interface Skip {
  input: string;
  place?: string;
  cause: string;
}

export interface Upload {
  added: number;
  replaced: number;
  unchanged: number;
  skipped: Skip[];
  warnings: Skip[];
}

export interface CypherResult {
  columns: string[];
  rows: unknown[][];
  truncated: boolean;
  entities: string[];
}

export interface Info {
  version: string;
  readOnly: boolean;
  cypher: boolean;
  formats: string[];
  maxUpload: number;
}

export interface Vocabulary {
  types: EntityType[];
  predicates: { name: string; phrase: string; symmetric: boolean }[];
  stances: Stance[];
  defaultConfidence: number;
  lowestConfidence: number;
}

export interface StoreStatus {
  documents: number;
  entities: number;
  links: number;
  contested: number;
  suggestions: number;
  skipped: number;
  predicates: Record<string, number> | null;
  revision: number;
  reading: { running: boolean; done: number; total: number };
}
