/** Files given to the page. */
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Analyst } from "./rig/analyst";
import { settle } from "./rig/browser";
import { testsOn } from "./rig/fixture";
import { harbour } from "./rig/harbour";
import { reading } from "./rig/readings";
import type { Server } from "./rig/server";

const test = testsOn(harbour);

const news = (town: string): string =>
  `Ana Ruiz, the chief executive of Norvik Shipping, met Tomas Eide in ${town} on Monday.`;

/** Writes files, and drops them as a desktop does: a folder whole. */
async function drop({ page }: Analyst, server: Server, files: Record<string, string>) {
  const root = join(server.folder, "desktop");
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  const paths = new Set(Object.keys(files).map((name) => join(root, name.replace(/\/.*/, ""))));
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [...paths], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
  }
}

test("a saved page's folder gives the page, and not its adverts or backups", async (analyst, server) => {
  const html = (text: string) => `<html><title>Talks</title><body><p>${text}</p></body></html>`;
  await drop(analyst, server, {
    "saved/talks.html": html(news("Oslo")),
    "saved/talks.html~": html(news("Bergen")),
    "saved/talks_files/advert.html": html(news("Lisbon")),
    "saved/.hidden.txt": news("Porto"),
  });
  await analyst.page.getByText("Read 1 new article.").waitFor();
});

test("a table shows progress by row, and a reload during the drop asks first", async (analyst, server) => {
  const { page } = analyst;
  // The answer is held back and the count is given, so that the machine's speed plays no part.
  let release = (): void => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/api/v1/documents?name=*", async (route) => {
    await held;
    await route.continue();
  });
  const reading = { running: true, done: 57, total: 130, detail: "page 2 of 3" };
  const status = { ...(await server.get<"status">("status")), reading };
  await page.route("**/api/v1/status*", (route) => route.fulfill({ json: status }));
  await analyst.press("Denied");
  await drop(analyst, server, { "rows.csv": `text\n"${news("Oslo")}"\n"${news("Bergen")}"\n` });
  await page.getByText("Reading rows.csv: 57 of 130, page 2 of 3").waitFor();

  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  assert.equal((await asked).type(), "beforeunload");
  await (await asked).dismiss();
  await page.unroute("**/api/v1/status*");
  release();
  await page.getByText("Read 2 new articles.").waitFor();
});

test("a removed article that is dropped again can be restored, and a corrected file replaces the older", async (analyst, server) => {
  const { page, panel } = analyst;
  const articles = async () => (await server.get<"status">("status")).documents - harbour.length;
  await drop(analyst, server, { "talks.txt": news("Oslo") });
  await page.getByText("Read 1 new article.").waitFor();
  await analyst.open("Articles");
  await analyst.follow("talks.txt");
  await analyst.press("Remove the article");
  await panel.getByRole("button", { name: "Restore it" }).waitFor();
  await drop(analyst, server, { "talks.txt": news("Oslo") });
  await analyst.press("Restore it", page.locator(".messages"));
  assert.equal(await articles(), 1);

  await drop(analyst, server, { "talks.txt": news("Bergen") });
  await analyst.press("Replace the older");
  assert.equal(await articles(), 1);
  assert.equal((await server.get<"searchText">("search/text", {}, { q: "Bergen" })).total, 1);
});

test("a hidden entity is shown again, a removed article restored, a skipped file dismissed", async (analyst, server) => {
  const { page, panel } = analyst;
  const before = (await analyst.edges()).sort();
  await analyst.type("Quay Militia");
  await analyst.more("Hide everywhere");
  assert.ok(!(await analyst.drawn()).includes("Quay Militia"));
  await analyst.reload();
  await analyst.press("Show it again");
  assert.deepEqual((await analyst.edges()).sort(), before);

  await analyst.open("Articles");
  await analyst.follow("What the audit found");
  await analyst.press("Remove the article");
  assert.equal((await analyst.rows()).length, harbour.length - 1);
  await analyst.press("Restore it", panel);
  assert.equal((await analyst.rows()).length, harbour.length);

  await drop(analyst, server, { "noise.bin": "\0\x01\x02".repeat(100) });
  await analyst.follow("Skipped (1)");
  assert.doesNotMatch(await page.locator("main").innerText(), / --\w/, "the page names no flag");
  await analyst.press("Dismiss noise.bin");
  await page.getByText("Nothing was skipped.").waitFor();
});

test("a scanned article and an unread one are marked wherever they show", async (analyst, server) => {
  const { panel } = analyst;
  const cast = { "Ana Ruiz": "Person", "Quay Militia": "Organization" } as const;
  server.ingest([
    reading({ name: "fax", ocr: true }, cast, [
      { text: "Ana Ruiz trains the Quay Militia.", claim: ["Ana Ruiz", "TRAINS", "Quay Militia"] },
    ]),
    {
      ...reading({ name: "carta", unread: true, language: "Portuguese" }, {}, []),
      text: "O porto fechou ontem.",
    },
  ]);
  await analyst.reload();
  await analyst.open("Articles");
  assert.match((await analyst.rows()).join("\n"), /^fax Scanned/m);
  await analyst.follow("carta");
  await panel.getByText("Not read: it is in Portuguese.").waitFor();
  await analyst.type("Ana Ruiz");
  await analyst.follow(/ trains /, panel);
  await settle(analyst.page);
  assert.match(await panel.locator("figcaption").first().innerText(), /scanned/);
});

test("a table's text column and the order of its dates can be named before it is read", async (analyst, server) => {
  const { page, dialog } = analyst;
  await analyst.open("Articles");
  await analyst.press("Add with options…");
  await dialog.getByLabel("The column that has the text").fill("gist");
  await dialog.getByLabel("01/02/2024 is in").selectOption("mdy");
  const chooser = page.waitForEvent("filechooser");
  await analyst.press("Choose files…");
  const table = `text,gist,date\n"${news("Oslo")}","${news("Tromsø")}",03/04/2024\n`;
  await (await chooser).setFiles({
    name: "rows.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(table),
  });
  await page.getByText("Read 1 new article.").waitFor();
  const { hits } = await server.get<"searchText">("search/text", {}, { q: "Tromsø" });
  assert.equal(hits[0]?.document.date, "2024-03-04");
});
