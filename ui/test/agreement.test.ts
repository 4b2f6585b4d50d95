/** One answer everywhere: under any filter, every page tells of the same links. */
import assert from "node:assert/strict";
import type { Filter } from "../src/api/types";
import { item } from "../src/layout/model";
import { seededRandom } from "../src/layout/random";
import { encodeView } from "../src/state/url";
import { firstScreen, type View } from "../src/state/view";
import type { Analyst } from "./rig/analyst";
import { settle } from "./rig/browser";
import { dredging } from "./rig/dredging";
import { testsOn } from "./rig/fixture";
import { harbour } from "./rig/harbour";
import type { Server } from "./rig/server";

const test = testsOn([...harbour, ...dredging]);

async function show({ page }: Analyst, view: Partial<View>): Promise<void> {
  await page.evaluate(
    (hash) => location.assign(hash),
    `#${encodeView({ ...firstScreen, ...view })}`,
  );
  await settle(page);
}

/** The ids of the links that some part of the screen leads to. */
async function linksIn({ page }: Analyst, selector: string): Promise<string[]> {
  const addresses = await page
    .locator(`${selector} a.link-name`)
    .evaluateAll((all) => all.map((a) => a.getAttribute("href") ?? ""));
  return [...new Set(addresses.map((address) => address.split(".").at(-1) ?? ""))].sort();
}

async function randomFilters(server: Server, count: number): Promise<Filter[]> {
  const random = seededRandom(18);
  const pick = <T>(list: T[]): T => item(list, Math.floor(random() * list.length));
  const [sources, stories, articles] = await Promise.all([
    server.get<"sources">("sources"),
    server.get<"stories">("stories"),
    server.get<"listDocuments">("documents"),
  ]);
  const kinds: (() => Filter)[] = [
    () => ({ predicates: ["FUNDS", pick(["KILLED", "OWNS", "LEADS", "DEFRAUDED"] as const)] }),
    () => ({ sources: [pick(sources.items).id] }),
    () => ({ statuses: ["contested", pick(["stated", "reported", "alleged", "denied"] as const)] }),
    () => ({ outlets: [pick(articles.items).outlet] }),
    () => ({ types: ["Organization", pick(["Person", "Place", "Event"] as const)] }),
    () => ({ from: pick(["2016", "2018-06", "2021"]), to: pick(["2021-05", "2022"]) }),
    () => ({ story: pick(stories.items).id }),
    () => ({ documents: [pick(articles.items).id] }),
    () => ({ text: pick(["militia", "bribery", "Norvik"]) }),
    () => ({ acts: [pick(["paid", "bribed", "lent"] as const)] }),
    () => ({ leastAmount: pick([1000, 500_000]) }),
    () => pick([{ origins: 2 }, { confidence: 0.25 }]),
  ];
  // Each kind comes up, half of the time together with another.
  return Array.from({ length: count }, (_, i) => ({
    ...(random() < 0.5 && pick(kinds)()),
    ...item(kinds, i % kinds.length)(),
  }));
}

test("under seeded random filters, every page holds to the same links", async (analyst, server) => {
  const { page, panel } = analyst;
  const seen = new Set<string>();
  for (const filter of await randomFilters(server, 12)) {
    const about = JSON.stringify(filter);
    const { links, entities } = await server.get<"links">("links", filter);
    const ids = (chosen: typeof links) => chosen.map(({ id }) => id).sort();
    const listed = async (name: View["page"], section = ""): Promise<string[]> => {
      await show(analyst, { filter, page: name, section });
      return linksIn(analyst, ".page");
    };
    const assertAmong = (found: string[], all: string[], where: string): void =>
      assert.deepEqual(
        found.filter((id) => !all.includes(id)),
        [],
        `${where} under ${about}`,
      );
    const withPredicate = (...names: string[]) =>
      ids(links.filter(({ predicate }) => names.includes(predicate)));
    const contested = ids(links.filter(({ status }) => status === "contested"));
    seen.add(ids(links).join());

    assert.deepEqual(await listed("table", "all"), ids(links), about);
    assert.match(await panel.locator("h2").innerText(), new RegExp(` ${links.length} links?$`));
    assertAmong(await linksIn(analyst, ".panel"), ids(links), "the briefing");
    assert.deepEqual(await listed("contested"), contested, about);
    assert.equal(await page.getByRole("link", { name: /^Contested \d/ }).count(), +!!contested[0]);
    assert.deepEqual(await listed("money"), withPredicate("FUNDS"), about);
    assert.deepEqual(await listed("events"), withPredicate("KILLED"), about);
    assert.deepEqual(await listed("events", "timeline"), ids(links.filter((l) => l.dates)), about);
    const drawn = await listed("table");
    assertAmong(drawn, ids(links), "the graph");
    assertAmong(withPredicate("FUNDS", "KILLED", "ARMS"), drawn, "what the graph lacks");

    await listed("sources");
    const names = () => page.locator(".page tbody .entity-name").allInnerTexts();
    const credited = links.flatMap(({ sources = [], deniers = [] }) => [...sources, ...deniers]);
    assertAmong(await names(), credited, "Sources");
    assert.equal((await names()).length > 0, credited.length > 0, `Sources under ${about}`);
    await listed("rankings");
    assertAmong(
      await names(),
      entities.map(({ name }) => name),
      "Rankings",
    );
    assert.equal(
      (await names()).length > 0,
      links.some(({ status }) => status !== "denied"),
      `Rankings under ${about}`,
    );
  }
  assert.ok(seen.size >= 8, `the filters gave only ${seen.size} sets of links`);
});

test("what is only filtered out is not said to be missing from the articles", async (analyst) => {
  const filter: Filter = { predicates: ["VISITED"] };
  for (const page of ["contested", "sources", "events", "cases", "money"] as const) {
    await show(analyst, { filter, page });
    const messages = await analyst.page.locator(".page .empty").allInnerTexts();
    assert.match(messages.join(), /^No [\w ]+ passes the filters\.$/, page);
  }
  assert.doesNotMatch(await analyst.panel.innerText(), /No article credits|No link is/);
});
