import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Analyst } from "./rig/analyst";
import { settle } from "./rig/browser";
import { harbourTests } from "./rig/fixture";
import { harbour } from "./rig/harbour";
import { reading } from "./rig/readings";

const test = harbourTests();

async function more(analyst: Analyst, item: string): Promise<void> {
  await analyst.press("More", analyst.panel);
  await analyst.press(item);
}

test("a rename and a note are logged with their reason, and the log undoes them", async (analyst) => {
  const { page, panel, dialog } = analyst;
  await analyst.type("Tomas Eide");
  await more(analyst, "Rename…");
  await dialog.getByLabel("Name", { exact: true }).fill("Tomás Eide");
  await dialog.getByLabel("Reason").fill("As he signs it");
  await analyst.press("Rename", dialog);
  await analyst.node("Tomás Eide").waitFor();
  await more(analyst, "Add a note…");
  await dialog.getByLabel("Note").fill("Ask about 2019");
  await analyst.press("Save the note");
  await panel.getByText("Ask about 2019").waitFor();

  await analyst.follow(/^Review/);
  await analyst.follow("Log");
  await analyst.press(/^Undo: /, page.getByRole("row", { name: "As he signs it" }));
  await panel.getByRole("heading", { name: "Tomas Eide", exact: true }).waitFor();
});

test("a split parts namesakes", async (analyst) => {
  await analyst.type("Ingrid Solheim");
  await more(analyst, "Split…");
  await analyst.dialog.getByLabel("What the audit found").check();
  await analyst.press("Split these off");
  assert.equal(
    (await analyst.drawn()).filter((name) => name.startsWith("Ingrid Solheim")).length,
    2,
  );
});

test("words selected in an article become the quote of a new link", async (analyst) => {
  const { page, panel, dialog } = analyst;
  await analyst.follow("Articles");
  await analyst.follow("What the audit found");
  await panel.locator(".article-text").evaluate((text) => {
    const [subject, object] = [...text.querySelectorAll("[role=link]")].slice(-2);
    if (subject && object) getSelection()?.setBaseAndExtent(subject, 0, object, 1);
  });
  await analyst.press("Add a link from these words…");
  await dialog.getByLabel("In your own words").fill("bunkers");
  await analyst.press("Add the link");
  await analyst.follow("Table");
  await analyst.follow(/Holdings bunkers Norvik Shipping$/);
  assert.match(
    await page.locator(".link-evidence blockquote").first().innerText(),
    /^<img.* supplies Norvik Shipping$/,
  );
});

test("a correction changes a claim's stance", async (analyst) => {
  await analyst.type("Lantern Bank");
  await analyst.follow("Stated: Ingrid Solheim works for Lantern Bank");
  await analyst.press("Review", analyst.panel);
  await analyst.press("Correct…");
  await analyst.dialog.getByLabel("Stance").selectOption("alleged");
  await analyst.press("Correct it");
  assert.ok((await analyst.edges()).includes("Alleged: Ingrid Solheim works for Lantern Bank"));
});

test("a rejection outlives a better model, and can be taken back", async (analyst, server) => {
  const link = "Alleged: Harbour Party arms Quay Militia";
  await analyst.type("Quay Militia");
  await analyst.follow(link);
  await analyst.press("Reject");
  server.ingest(harbour.map((article) => ({ ...article, model: "better" })));
  await analyst.page.reload();
  await settle(analyst.page);
  assert.ok(!(await analyst.edges()).includes(link));
  await analyst.press("Restore");
  assert.ok((await analyst.edges()).includes(link));
});

test(
  "the review queues work by keyboard",
  async (analyst, server) => {
    const { page } = analyst;
    const cast = { "Tomas Eide Jr.": "Person", "Quay Militia": "Organization" } as const;
    server.ingest([
      reading({ name: "brief" }, cast, [
        {
          text: "Tomas Eide Jr. condemned the Quay Militia.",
          claim: ["Tomas Eide Jr.", "OPPOSES", "Quay Militia"],
        },
      ]),
    ]);
    await page.reload();
    await analyst.follow(/^Review/);
    await page.getByRole("heading", { name: /^Is Tomas Eide.* the same as Tomas Eide/ }).waitFor();
    await analyst.key("y");
    await page.getByText("No possible duplicate is waiting.").waitFor();

    await analyst.follow("Unchecked links");
    const question = () => page.locator(".queue h3").innerText();
    const first = await question();
    await analyst.key("j");
    const second = await question();
    await analyst.key("n");
    await analyst.key("k");
    assert.equal(await question(), first);
    await analyst.key("y");
    assert.ok(![first, second].includes(await question()));
    await analyst.follow("Rejected");
    await page.getByRole("link", { name: `Rejected: ${second}` }).waitFor();
  },
  { hands: "keyboard" },
);

async function exported(
  analyst: Analyst,
): Promise<{ entities: { name: string }[]; links: unknown[] }> {
  await analyst.press("Export");
  const download = analyst.page.waitForEvent("download");
  await analyst.press("JSON");
  return JSON.parse(readFileSync(await (await download).path(), "utf8"));
}

test("an export holds the filtered view, the selection or the path", async (analyst) => {
  await analyst.press("Stated");
  assert.equal((await exported(analyst)).links.length, (await analyst.edges()).length);
  await analyst.press("Clear");

  await analyst.activate(analyst.node("Ana Ruiz"));
  await analyst.node("Harbour Party").click({ modifiers: ["Shift"] });
  await analyst.node("Tomas Eide").click({ modifiers: ["Shift"] });
  assert.equal((await exported(analyst)).links.length, 1);

  await analyst.node("Tomas Eide").click({ modifiers: ["Shift"] });
  await analyst.press("Find paths");
  assert.equal((await exported(analyst)).links.length, 2);
});

test(
  "the view is copied as Cypher",
  async (analyst) => {
    const id = await analyst.node("Ana Ruiz").getAttribute("data-node");
    await analyst.press("Export");
    await analyst.press("Copy as Cypher");
    await analyst.dialog.getByText("Copied as Cypher").waitFor();
    const copied = await analyst.page.evaluate(() => navigator.clipboard.readText());
    assert.match(copied, /MATCH/);
    assert.ok(id && copied.includes(id));
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);
