import assert from "node:assert/strict";
import { after, before, type TestContext, test } from "node:test";
import type { Browser } from "playwright-core";
import { work } from "./rig/analyst";
import { launch, settle, visit } from "./rig/browser";
import { harbour, hostileName, hostileQuote } from "./rig/harbour";
import type { Reading } from "./rig/readings";
import { Server } from "./rig/server";

let browser: Browser;
before(async () => {
  browser = await launch();
});
after(() => browser?.close());

async function serve(t: TestContext, readings: Reading[], ...flags: string[]): Promise<Server> {
  const server = await Server.of(readings, ...flags);
  t.after(() => server.close());
  return server;
}

test("an empty store says what to do, reads dropped files and lists what it skipped", async (t) => {
  const server = await Server.empty();
  t.after(() => server.close());
  await server.serve();
  await work(browser, server.url, async (analyst) => {
    const { page } = analyst;
    await page.getByRole("heading", { name: "No articles yet" }).waitFor();
    const dataTransfer = await page.evaluateHandle(() => {
      const data = new DataTransfer();
      const text =
        "Ana Ruiz, the chief executive of Norvik Shipping, met Tomas Eide in Oslo on Monday.";
      data.items.add(new File([text], "meeting.txt"));
      data.items.add(new File([new Uint8Array(300).map((_, i) => i % 7)], "noise.bin"));
      return data;
    });
    await page.dispatchEvent("body", "dragover", { dataTransfer });
    await page.getByText("Drop to read these articles").waitFor();
    await page.dispatchEvent("body", "drop", { dataTransfer });
    await page.getByText("Read 1 new article; skipped 1 input.").waitFor();
    await analyst.node("Ana Ruiz").waitFor();
    await analyst.follow("1 input could not be read");
    await page.getByRole("table", { name: "Skipped inputs" }).getByText("noise.bin").waitFor();
  });
});

test("a name or quote that holds HTML shows as text everywhere", async (t) => {
  const server = await serve(t, harbour);
  await work(browser, server.url, async (analyst) => {
    const { page, panel } = analyst;
    const assertText = async (selector: string, text: string): Promise<void> => {
      await page.locator(selector).filter({ hasText: text }).first().waitFor();
      assert.equal(await page.locator("body img, blockquote b, .article-text b").count(), 0);
    };
    await assertText(".label", "<img src=x");
    await analyst.node(hostileName).hover();
    await assertText(".tooltip", hostileName);
    await page.getByRole("combobox").fill("Holdings");
    await assertText('[role="option"]', hostileName);
    await analyst.key("Enter");
    await assertText("aside h2", hostileName);
    await analyst.follow(/ supplies /, panel);
    await assertText("blockquote", hostileQuote);
    assert.deepEqual(await panel.locator("mark").allInnerTexts(), [hostileName, "Norvik Shipping"]);
    await analyst.activate(panel.locator("blockquote [role=link]"));
    await assertText(".article-text mark", hostileQuote);
    assert.equal(await page.locator('a[href^="javascript"]').count(), 0);
    for (const name of ["Table", "Rankings"]) {
      await analyst.open(name);
      await assertText("td", hostileName);
    }
  });
});

test("a server that has stopped is named as the cause, and the page recovers", async (t) => {
  const server = await serve(t, harbour);
  const { page } = await visit(browser, server.url);
  t.after(() => page.close());
  await server.halt();
  await page.getByRole("button", { name: "Alleged" }).click();
  const failure = page.locator(".stage").getByRole("alert");
  await failure.getByText(/The server does not answer/).waitFor();
  await server.serve();
  await failure.getByRole("button", { name: "Try again" }).click();
  await settle(page);
  assert.equal(await failure.count(), 0);
  assert.equal(await page.locator(".canvas .edge.alleged").count(), 0);
});

test("a damaged link says what is wrong, and leads to the first screen", async (t) => {
  const server = await serve(t, harbour);
  const { page } = await visit(
    browser,
    `${server.url}#types=Wizard&page=nowhere&at=x_y&overview=lots`,
  );
  t.after(() => page.close());
  await page
    .locator(".stage")
    .getByText(/Wizard/)
    .waitFor();
  await page.getByRole("button", { name: "Go to the first screen" }).click();
  await page.locator(".node").first().waitFor();
});

test("a read-only server offers no decisions", async (t) => {
  const server = await serve(t, harbour, "--read-only");
  await work(browser, server.url, async (analyst) => {
    await analyst.type("Ana Ruiz");
    assert.equal(await analyst.page.getByRole("button", { name: /Merge|Add articles/ }).count(), 0);
    await analyst.follow(/ leads /, analyst.panel);
    await analyst.panel.locator("blockquote").first().waitFor();
    assert.equal(await analyst.page.getByRole("button", { name: /Reject|Confirm/ }).count(), 0);
  });
});
