import assert from "node:assert/strict";
import { test } from "node:test";
import type { Claim } from "../src/api/types";
import { abridged } from "../src/words/quotes";

const opening = "🚢 Norvik paid Ruiz, a clerk said. ";
const middle = "The port was busy all that week. ".repeat(12);
const end = `Norvik called the story false${", and false again".repeat(6)}.`;
const spans = { subjectSpan: { start: 2, end: 8 }, objectSpan: { start: 14, end: 18 } };
const shown = (quote: string, stance: Claim["stance"]) =>
  abridged({ quote, stance, ...spans } as Claim);

test("a long denial keeps its names and its end, and shows the gap", () => {
  assert.equal(shown(opening + middle + end, "denied"), `${opening}[…] ${end}`);
});

test("a short denial and any assertion stay whole", () => {
  assert.equal(shown(opening + end, "denied"), opening + end);
  assert.equal(shown(opening + middle + end, "alleged"), opening + middle + end);
});
