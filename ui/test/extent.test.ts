/** Nothing is cut short unsaid: long lists, long queues, long paths and long spans of time. */
import assert from "node:assert/strict";
import { archive } from "./rig/archive";
import { testsOn } from "./rig/fixture";
import { type Cast, reading, type Sentence } from "./rig/readings";

const chain = ["Abel Ort", "Bea Quist", "Cyril Unger", "Dora Ibsen", "Emil Yates", "Fay Zorn"];
const cast: Cast = Object.fromEntries(chain.map((name) => [name, "Person"]));

function met(i: number, date: string): Sentence {
  const [one = "", other = ""] = chain.slice(i);
  return { text: `${one} met ${other} in ${date}.`, claim: [one, "MET", other], details: { date } };
}

const months = Array.from({ length: 45 }, (_, i) => `${2015 + (i % 5)}-0${1 + (i % 9)}`);
const diary = reading({ name: "diary" }, cast, [
  met(0, "1978"),
  ...months.map((month, i) => met(1 + (i % 4), month)),
]);

const test = testsOn([...archive({ articles: 130, entities: 200, claimsEach: 2, skew: 1 }), diary]);

test("a long list gives its true total, and the rest on request", async (analyst, server) => {
  const { page } = analyst;
  await analyst.open("Articles");
  await page.getByLabel("Words in the text").fill("talk");
  await page.getByText("100 of 130 are loaded").waitFor();
  await analyst.press("Load more");
  assert.equal((await analyst.rows()).length, 130);

  const { links } = await server.get<"status">("status");
  await analyst.open("Table");
  await analyst.follow("All links", page.locator(".page"));
  await page.getByText(`200 of ${links} are loaded`).waitFor();
});

test("Review counts all that is unchecked, the most harmful first, and goes on past 50 answers", async (analyst, server) => {
  const { page } = analyst;
  const { links, matching = 0 } = await server.get<"unchecked">("unchecked", {}, { limit: 50 });
  assert.ok(matching > 200 && links.every(({ predicate }) => predicate !== "MET"));
  await analyst.open("Review");
  await analyst.follow("Unchecked links");
  await page.getByText(`1 of ${matching}`).waitFor();
  for (const { id } of links.slice(1)) await server.decide({ kind: "confirm", link: id });
  await analyst.key("y");
  await page.getByText(`1 of ${matching - 50}`).waitFor();
  for (let step = 0; step < 22; step++) await analyst.key("j");
  await page.getByText(`23 of ${matching - 50}`).waitFor();
});

test("a path of five steps is found, and a lower limit is named and can be raised", async (analyst) => {
  const { panel } = analyst;
  await analyst.type("Abel Ort");
  await analyst.press("Path to…");
  await analyst.type("Fay Zorn");
  assert.equal(await panel.locator(".step").count(), 5);
  await panel.getByLabel("At most").selectOption("4");
  await panel.getByText("No path of up to 4 steps was found").waitFor();
  await analyst.press(/^Try up to \d+ steps$/);
  assert.equal(await panel.locator(".step").count(), 5);
});

test("each date of a link is at its place, and one far older than the rest is at its own", async (analyst) => {
  const { page } = analyst;
  await analyst.open("Articles");
  await analyst.follow("diary");
  await analyst.press("Draw this article");
  const middles = (selector: string) =>
    page.locator(selector).evaluateAll((all) =>
      all.map((element) => {
        const { x, width } = element.getBoundingClientRect();
        return { words: element.textContent ?? "", at: x + width / 2 };
      }),
    );
  const [bricks, ticks] = [await middles(".brick"), await middles(".tick")];
  assert.equal(bricks.length, 46);
  const tick = (year: number) => ticks.find(({ words }) => words.endsWith(`${year}`))?.at ?? 0;
  for (const { words, at } of bricks) {
    const year = Number(/\d{4}/.exec(words));
    const next = tick(year + 1) || (year === 1978 ? tick(year) : Infinity);
    assert.ok(tick(year) > 0 && at > tick(year) - 8 && at < next + 8, `${words} is at ${at}`);
  }
  await analyst.follow("As a table");
  assert.equal((await analyst.rows()).length, 46);
});
