import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Analyst } from "./rig/analyst";
import { dredging } from "./rig/dredging";
import { testsOn } from "./rig/fixture";
import { harbour } from "./rig/harbour";

const test = testsOn(harbour, "#background=true");
const testOnCases = testsOn(dredging);

async function downloaded(analyst: Analyst, format: string): Promise<string> {
  const download = analyst.page.waitForEvent("download");
  await analyst.press(format);
  return readFileSync(await (await download).path(), "utf8");
}

async function exported(
  analyst: Analyst,
): Promise<{ entities: { name: string }[]; links: unknown[] }> {
  await analyst.press("Export");
  return JSON.parse(await downloaded(analyst, "JSON"));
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

test("a saved view's name and note open its report", async (analyst) => {
  await analyst.press("Views");
  await analyst.dialog.getByLabel("Name").fill("Chapter two");
  await analyst.dialog.getByLabel("Note").fill("For the lawyers");
  await analyst.press("Save this view");
  await analyst.press("Views");
  await analyst.press("Chapter two");
  await analyst.press("Export");
  assert.match(await downloaded(analyst, "Markdown"), /^# Chapter two\n.*For the lawyers/s);
});

testOnCases("a charge is confirmed in the dialog, and exported alone", async (analyst) => {
  const { dialog } = analyst;
  await analyst.press("Export");
  await dialog.getByText("a bribe of $225,000").waitFor();
  const quote = dialog.locator(".unconfirmed .row", { hasText: "charged with bribery too" });
  await analyst.press("Confirm", quote);
  await dialog.getByText("1 of them confirmed").waitFor();
  await dialog.getByLabel("Only what I confirmed").check();
  const report = await downloaded(analyst, "Markdown");
  assert.match(report, /Paula Dresk\*\* was charged.*It acquitted Paula Dresk/s);
  assert.doesNotMatch(report, /Viktor Lund/);
});

testOnCases("from a page, the export is that page's rows", async (analyst) => {
  await analyst.open("Money");
  await analyst.press("Export");
  await analyst.dialog.getByText("The rows of this page").waitFor();
  const report = await downloaded(analyst, "Markdown");
  assert.match(report, /^# Money\n.*2\.4 million/s);
  assert.doesNotMatch(report, /is a division of/);
});
