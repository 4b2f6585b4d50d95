import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import type { Browser } from "playwright-core";
import { work } from "./rig/analyst";
import { archive } from "./rig/archive";
import { launch } from "./rig/browser";
import { piercings } from "./rig/canvas";
import { assertLegible, screens } from "./rig/labels";
import { Server } from "./rig/server";

let server: Server;
let browser: Browser;

before(async () => {
  server = await Server.of(archive({ articles: 1000, entities: 1500, claimsEach: 4, skew: 3 }));
  browser = await launch();
});
after(() => Promise.all([browser?.close(), server?.close()]));

for (const viewport of screens) {
  test(`the first screen of a thousand articles is legible at ${viewport.width} pixels`, () =>
    work(browser, `${server.url}#page=graph`, ({ page }) => assertLegible(page), { viewport }));
}

test("an archive opens on its stories, and each opens its own picture", () =>
  work(browser, server.url, async (analyst) => {
    await analyst.activate(analyst.page.locator(".stories h3 button").first());
    assert.match(analyst.page.url(), /story=/);
    assert.ok((await analyst.edges()).length > 0);
    await analyst.panel.getByText("Briefing, filtered").waitFor();
  }));

test("a double-click brings the twelve strongest neighbours, and says how many are left", () =>
  work(browser, `${server.url}#page=graph`, async (analyst) => {
    const { page } = analyst;
    const hub = page.locator(".node").first();
    const more = page.getByRole("button", { name: /^\d+\+? more$/ });
    await analyst.activate(hub);
    const left = Number.parseInt(await more.innerText(), 10);
    await hub.dblclick();
    await page.getByText(/^52 of/).waitFor();
    assert.equal(Number.parseInt(await more.innerText(), 10), left - 12);
    await analyst.activate(more);
    await page.getByText(/^64 of/).waitFor();
  }));

test("in a crowd, a click still finds its entity after a zoom", () =>
  work(browser, `${server.url}#overview=500`, async (analyst) => {
    await analyst.key("+");
    const label = analyst.page.locator(".canvas .label").first();
    const name = await label.textContent();
    await label.click();
    await analyst.panel
      .getByRole("heading", { name: name?.replace(/….*/, "") })
      .first()
      .waitFor();
  }));

test("in a layered or radial layout, no line runs through a node that is not its end", () =>
  work(browser, `${server.url}#page=graph`, async (analyst) => {
    await analyst.activate(analyst.page.locator(".node").first());
    await analyst.press("Neighbourhood");
    for (const layout of [/^Layered/, /^Radial/]) {
      await analyst.press("Layout");
      await analyst.press(layout);
      assert.deepEqual(await piercings(analyst.page), []);
    }
  }));
