import type { Claim, EntityType, Stance } from "../../src/api/types";

/** One line of `hearsay extract`. */
export type Reading = Record<string, unknown>;

/** Each name's type, or its kind if it is an event. */
export type Cast = Record<string, Exclude<EntityType, "Event"> | (typeof eventKinds)[number]>;

const eventKinds = ["case", "attack"] as const;

export interface Sentence {
  text: string;
  claim: [subject: string, predicate: string, object: string, stance?: Stance, source?: string];
  details?: Partial<
    Pick<
      Claim,
      "date" | "post" | "former" | "role" | "confidence" | "act" | "amount" | "share" | "matter"
    >
  >;
}

export interface Heading {
  name: string;
  title?: string;
  date?: string;
  outlet?: string;
  url?: string;
  ocr?: boolean;
  unread?: boolean;
  language?: string;
}

const length = (text: string): number => [...text].length;

/** The reading of an article in which each sentence makes one claim. */
export function reading(heading: Heading, cast: Cast, sentences: Sentence[]): Reading {
  const ids = new Map<string, string>();
  const idOf = (name: string): string => {
    if (!ids.has(name)) ids.set(name, `e${ids.size + 1}`);
    return ids.get(name) ?? "";
  };
  const mentions: object[] = [];
  const claims: object[] = [];
  let start = 0;
  for (const { text, claim, details } of sentences) {
    const [subject, predicate, object, stance = "stated", source] = claim;
    for (const name of new Set([subject, object, source ?? subject])) {
      if (!text.includes(name)) continue;
      const at = start + length(text.slice(0, text.indexOf(name)));
      const kind = cast[name] === "Group" ? "reference" : "name";
      mentions.push({
        start: at,
        end: at + length(name),
        type: cast[name],
        kind,
        entity: idOf(name),
      });
    }
    claims.push({
      subject: idOf(subject),
      predicate,
      object: idOf(object),
      stance,
      source: source ? idOf(source) : null,
      confidence: 0.9,
      start,
      end: start + length(text),
      ...details,
    });
    start += length(text) + 1;
  }
  return {
    ...heading,
    id: heading.name,
    text: sentences.map(({ text }) => text).join("\n"),
    model: "written",
    entities: [...ids].map(([name, id]) =>
      eventKinds.some((kind) => kind === cast[name])
        ? { id, name, type: "Event", kind: cast[name] }
        : { id, name, type: cast[name] },
    ),
    mentions,
    claims,
  };
}
