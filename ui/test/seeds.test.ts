/** The ten tasks, on the seeds as the shipped model reads them. They find things by name. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import type { Browser } from "playwright-core";
import { type Analyst, type Hands, work } from "./rig/analyst";
import { launch, settle } from "./rig/browser";
import { assertLegible, screens } from "./rig/labels";
import { extract, Server, seeds } from "./rig/server";

const server = await Server.empty();
let browser: Browser;

before(async () => {
  server.run("ingest", seeds);
  [browser] = await Promise.all([launch(), server.serve()]);
});
after(() => Promise.all([browser?.close(), server.close()]));

const mek = "(MEK|People.s M[ou]jahe?i?d|M[ou]jahe?i?d)";

async function openTraining(analyst: Analyst, link = "\\w+: Mossad"): Promise<void> {
  await analyst.type("MEK");
  const name = new RegExp(`^${link} trains (the )?${mek}`);
  await analyst.activate(analyst.panel.getByRole("link", { name }).first());
}

const tasks: Record<string, (analyst: Analyst) => Promise<void>> = {
  async "see who is at the centre"({ panel }) {
    const names = await panel
      .getByRole("region", { name: "Main claims" })
      .getByRole("listitem")
      .allInnerTexts();
    assert.match(names.slice(0, 3).join(), new RegExp(mek));
  },

  async "learn who says that Israel or Mossad trains the MEK"(analyst) {
    await openTraining(analyst);
    const link = analyst.panel.locator(".link-evidence").first();
    assert.match(
      (await link.locator(".assertions .speaker a").allTextContents()).join(),
      /officials|Larijani/,
    );

    assert.match(String(await link.locator(".assertions blockquote").allTextContents()), /train/);
  },

  async "learn how many independent reports stand behind that link"(analyst) {
    await openTraining(analyst);
    const support = await analyst.panel.locator(".support").first().innerText();
    const [, articles, origins] =
      /(\d+) articles?, from (\d+) independent origin/.exec(support) ?? [];
    assert.ok(Number(origins) >= 1 && Number(origins) <= Number(articles), support);
  },

  async "find how Massoud Rajavi connects to Mossad, with a quote for each step"(analyst) {
    await analyst.type("Massoud Rajavi");
    await analyst.press("Path to…");
    await analyst.type("Mossad");
    const steps = analyst.panel.getByRole("list", { name: "Steps" });
    const stops = await steps.locator("li > .entity-name").allInnerTexts();
    assert.match(stops.join(" > "), /^Massoud Rajavi > .*Mossad$/);
    assert.equal(await steps.locator(".step:has(blockquote)").count(), stops.length - 1);
  },

  async "see who was killed or attacked, and when"(analyst) {
    await analyst.open("Events");
    const rows = await analyst.page
      .getByRole("table", { name: "Killed or attacked" })
      .getByRole("row")
      .allInnerTexts();
    assert.match(rows.join(), /Roshan|scientists/);
    assert.ok(
      rows.some((row) => /^[^\t]*\d{4}\t/.test(row)),
      `a row is dated: ${rows}`,
    );
  },

  async "list everything that Mohammad Javad Larijani claims"(analyst) {
    await analyst.type("Mohammad Javad Larijani");
    await analyst.press(/^Says/);
    const claims = analyst.panel.getByRole("list", { name: /^What .*Larijani says/ });
    const speakers = await claims.locator(".speaker").allTextContents();
    assert.ok(
      speakers.length > 0 && speakers.every((line) => line.includes("Larijani")),
      `${speakers}`,
    );
    const promised = await analyst.panel
      .getByRole("button", { name: /^Says/ })
      .locator("small")
      .innerText();
    assert.equal(await claims.locator(":scope > li").count(), Number(promised));
  },

  async "hide all that is only alleged or denied"(analyst) {
    await analyst.press("Alleged");
    await analyst.press("Denied");
    const edges = (await analyst.edges()).join();
    assert.doesNotMatch(edges, /(Alleged|Denied):/);
    assert.match(edges, /Reported:/);
    assert.match(analyst.page.url(), /statuses=stated\.reported\.contested/);
  },

  async "merge Ali Khomeini into Ali Khamenei, then undo it"(analyst) {
    const heading = analyst.panel.getByRole("heading", { level: 2 });
    await analyst.type("Ali Khomeini");
    await analyst.press("Merge into…");
    await analyst.type("Ali Khamenei");
    await heading.filter({ hasText: "Khamenei" }).waitFor();
    await analyst.panel.getByText(/^Also .*Ali Khomeini/).waitFor();
    await analyst.press("Undo");
    await heading.filter({ hasText: "Ali Khomeini" }).waitFor();
    assert.doesNotMatch(
      await analyst.panel.locator("header .quiet").allInnerTexts().then(String),
      /Khamenei/,
    );
  },

  async "reject a link, and find it still rejected after the articles are read again"(analyst) {
    const { page, panel } = analyst;
    await analyst.type("MEK");
    await analyst.activate(panel.getByRole("link", { name: /^Stated: / }).last());
    const words = await panel.locator(".link-evidence h3").first().innerText();
    const quote = await panel.locator(".link-evidence blockquote").first().innerText();
    await analyst.press("Reject", panel);
    // A rejected link is worded by its weak claims too, so it is known by its quote.
    const rejected = panel
      .getByRole("region", { name: /^Rejected: / })
      .filter({ hasText: quote })
      .first();
    await rejected.waitFor();
    // Only what another model has read is read again.
    server.ingest(extract(seeds).map((reading) => ({ ...reading, model: "older" })));
    server.run("reread", "--all");
    await page.reload();
    await settle(page);
    await rejected.waitFor();
    assert.ok(!(await analyst.edges()).join().includes(`Stated: ${words}`));
  },

  async "export the MEK's neighbourhood as a figure with numbered citations"(analyst) {
    await analyst.type("MEK");
    await analyst.press("Neighbourhood");
    await analyst.press("Export");
    const download = analyst.page.waitForEvent("download");
    await analyst.press("SVG", analyst.dialog);
    assert.match((await download).suggestedFilename(), /^around-.*\.svg$/);
    const figure = readFileSync(await (await download).path(), "utf8");
    assert.match(figure, /<svg.*Mossad/s);
    assert.match(figure, /<(text|tspan)[^>]*>[^<]*\b1\b/);
  },
};

for (const hands of ["mouse", "keyboard"] satisfies Hands[]) {
  describe(`in at most four actions, by ${hands}`, () => {
    for (const [name, task] of Object.entries(tasks)) {
      const counted = async (analyst: Analyst): Promise<void> => {
        await task(analyst);
        assert.ok(analyst.actions <= 4, `it took ${analyst.actions} actions`);
      };
      test(name, () => work(browser, server.url, counted, { hands }));
    }
  });
}

test("the training link is contested, and says who denies it", () =>
  work(browser, server.url, async (analyst) => {
    await openTraining(analyst, "Contested: (Israel|Mossad)");
    const deniers = analyst.panel.locator(".link-evidence").first().locator(".denials .speaker a");
    assert.ok((await deniers.count()) > 0, "the reader found no denial with a source");
  }));

for (const viewport of screens) {
  test(`the first screen is legible at ${viewport.width} pixels`, () =>
    work(browser, server.url, ({ page }) => assertLegible(page), { viewport }));
}
