import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Analyst } from "./rig/analyst";
import { testsOn } from "./rig/fixture";
import { harbour } from "./rig/harbour";

const test = testsOn(harbour);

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
