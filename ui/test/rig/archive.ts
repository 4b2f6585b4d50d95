import type { Stance } from "../../src/api/types";
import { item } from "../../src/layout/model";
import { seededRandom } from "../../src/layout/random";
import { type Cast, type Reading, reading, type Sentence } from "./readings";

const syllables = "ba den fi gor ha ju kel lo mir nu os pra qui ros sa tev ul vin wo yar zu".split(
  " ",
);
const bodies = ["Party", "Bank", "Maritime Workers’ Union", "International Relief Commission"];
const predicates = ["FUNDS", "SUPPORTS", "OPPOSES", "MET", "ACCUSES", "SUPPLIES", "PRESSURES"];
const stances: Stance[] = [
  "stated",
  "stated",
  "stated",
  "reported",
  "reported",
  "alleged",
  "denied",
];

interface Shape {
  articles: number;
  entities: number;
  claimsEach: number;
  /** 1 names all entities equally often; more makes a few of them famous. */
  skew: number;
}

/** Invented readings, the same each time. */
export function archive({ articles, entities, claimsEach, skew }: Shape): Reading[] {
  const random = seededRandom(7);
  const pick = <T>(list: T[], bias = 1): T =>
    item(list, Math.floor(random() ** bias * list.length));
  const word = (size: number): string =>
    Array.from({ length: size }, () => pick(syllables))
      .join("")
      .replace(/^./, (c) => c.toUpperCase());

  const cast: Cast = {};
  for (let i = 0; i < entities; i++) {
    if (i % 3 === 0) cast[`${word(4)} ${pick(bodies)}`] = "Organization";
    else if (i % 7 === 0) cast[word(5)] = "Place";
    else cast[`${word(2)} ${word(4)}`] = "Person";
  }
  const names = Object.keys(cast);
  const sentence = (): Sentence => {
    const [subject, object] = [pick(names, skew), pick(names, skew)];
    if (subject === object) return sentence();
    const text = `At ${word(3)} the talk was of ${subject} and of ${object}.`;
    return { text, claim: [subject, pick(predicates), object, pick(stances)] };
  };
  return Array.from({ length: articles }, (_, i) =>
    reading(
      { name: `article-${i}`, date: `${2010 + (i % 12)}-06-01` },
      cast,
      Array.from({ length: claimsEach }, sentence),
    ),
  );
}
