/** The analyst's work follows the articles, and never lapses unseen. */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Analyst } from "./rig/analyst";
import { testsOn } from "./rig/fixture";
import { cast, harbour } from "./rig/harbour";
import { reading } from "./rig/readings";

const test = testsOn(harbour);

async function correct(analyst: Analyst, fill: () => Promise<unknown>): Promise<void> {
  await analyst.press("Review", analyst.panel);
  await analyst.press("Correct…");
  await fill();
  await analyst.press("Correct it");
}

test("a date is cleared, a correction is corrected, and 31 February is refused", async (analyst) => {
  const { panel, dialog } = analyst;
  const date = dialog.getByLabel("When it happened");
  const quote = () => panel.locator(".quote:visible").first().innerText();
  await analyst.type("Mehmet Öztürk");
  await analyst.follow(/ killed /, panel);
  await correct(analyst, () => date.fill("2021-02-31"));
  assert.equal(await dialog.locator("input:invalid").count(), 1);
  await date.fill("2021-06-03");
  await analyst.press("Correct it");
  assert.match(await quote(), /Attributed to two port officials.*happened 3 Jun 2021/is);
  await correct(analyst, () => date.fill(""));
  assert.doesNotMatch(await quote(), /happened/);
  await correct(analyst, () => dialog.getByLabel("Stance").selectOption("alleged"));
  assert.doesNotMatch(await quote(), /by the analyst/);
  await analyst.open("Events");
  assert.match((await analyst.rows()).join("\n"), /^undated Mehmet Öztürk alleged Quay Militia.*$/);
});

test("one confirmed quote of several makes a link partly confirmed", async (analyst) => {
  const { panel } = analyst;
  const support = () => panel.locator(".support").first().innerText();
  await analyst.follow(/^Contested: /, panel);
  await analyst.press("Review", panel);
  await analyst.press("Confirm quote");
  assert.match(await support(), /Partly confirmed/);
  await analyst.press("Confirm", panel);
  assert.match(await support(), /\. Confirmed by the analyst/);
});

test("a post has ended only if its latest evidence says so", async (analyst, server) => {
  const post = (date: string, former: boolean) =>
    reading({ name: date, date }, cast, [
      {
        text: `Ana Ruiz, ${former ? "former " : ""}chief executive of Norvik Shipping, spoke in ${date}.`,
        claim: ["Ana Ruiz", "LEADS", "Norvik Shipping"],
        details: { post: "chief executive", former },
      },
    ]);
  const posts = async (date: string): Promise<string> => {
    server.ingest([post(date, true)]);
    await analyst.reload();
    return analyst.panel.getByRole("list", { name: "Posts" }).innerText();
  };
  await analyst.type("Ana Ruiz");
  assert.match(await posts("2012"), /^Chief executive/);
  assert.match(await posts("2024"), /^Former chief executive/);
});

test("a post and its end are corrected", async (analyst) => {
  const { panel, dialog } = analyst;
  await analyst.type("Ingrid Solheim");
  await analyst.follow("Stated: Ingrid Solheim works for Lantern Bank", panel);
  await correct(analyst, async () => {
    await dialog.getByLabel("Post").fill("treasurer");
    await dialog.getByLabel("It has ended").check();
  });
  await analyst.type("Ingrid Solheim");
  await panel
    .getByRole("list", { name: "Posts" })
    .getByText(/Former treasurer, .*Lantern Bank/)
    .waitFor();
});

test("decisions follow an edited file, and what cannot follow is listed as lapsed", async (analyst, server) => {
  const { page, panel, dialog } = analyst;
  const save = (second: string): void => {
    const file = join(server.folder, "memo.txt");
    writeFileSync(file, `Greta Holm is the chief executive of Calder Dredging.\n\n${second}\n`);
    server.run("ingest", file);
  };
  save("Olaf Brekke is the chairman of Skarn Fisheries.");
  await analyst.reload();
  for (const name of ["Olaf Brekke", "Greta Holm"]) {
    await analyst.type(name);
    await analyst.follow(/ leads /, panel);
    await analyst.press("Confirm", panel);
  }
  await analyst.press("Views");
  await dialog.getByLabel("Name").fill("Nets");
  await analyst.press("Save this view");

  save("The weather was fine all week.");
  await analyst.reload();
  await panel.getByText(/Confirmed by the analyst/).waitFor();
  await analyst.press("Views");
  await analyst.press("Nets");
  await page.getByText(/2 entities that no article names any more: .*Skarn Fisheries/).waitFor();
  await analyst.press("Close", panel);
  await analyst.follow("1 decision lapsed");
  assert.match((await analyst.rows()).join("\n"), /^.*Skarn Fisheries.*Lapsed.*$/);
});

test("one mention is split off, and namesakes show what tells them apart", async (analyst) => {
  const { page, dialog } = analyst;
  await analyst.type("Ingrid Solheim");
  await analyst.more("Split…");
  const audit = dialog.locator(".split > div", { hasText: "What the audit found" });
  await analyst.activate(audit.getByText("Only some of its mentions"));
  await audit.getByLabel("audits the books").last().check();
  await analyst.press("Split these off");
  await page.getByRole("combobox", { name: "Search" }).fill("Ingrid Solheim");
  const namesakes = page.getByRole("option", { name: /^Ingrid Solheim.*Person/ });
  await namesakes.nth(1).waitFor();
  assert.equal(await namesakes.filter({ hasText: "Lantern Bank" }).count(), 1);
});

test("an article's title, date and outlet are set, and its quotes follow", async (analyst) => {
  const { panel, dialog } = analyst;
  await analyst.open("Articles");
  await analyst.follow("What the audit found");
  await analyst.press("Set title, date, outlet…");
  await dialog.getByLabel("Title").fill("The audit");
  await dialog.getByLabel("Date").fill("2021-10-01");
  await dialog.getByLabel("Outlet").fill("Ledger Daily");
  await analyst.press("Save");
  assert.ok((await analyst.rows()).includes("The audit Ledger Daily 1 Oct 2021"));
  await analyst.type("Mehmet Öztürk");
  await analyst.follow(/ killed /, panel);
  assert.match(await panel.locator("figcaption").first().innerText(), /Ledger Daily.*1 Oct 2021/s);
});
