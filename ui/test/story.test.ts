/** The picture tells the story: deeds, captions, families, cases, money and the spread of a claim. */
import assert from "node:assert/strict";
import { dredging } from "./rig/dredging";
import { testsOn } from "./rig/fixture";
import { harbour } from "./rig/harbour";

const test = testsOn([...harbour, ...dredging]);

test("deeds are lines with a verb and a colour, and posts are captions", async (analyst) => {
  const { page } = analyst;
  const drawn = await analyst.drawn();
  assert.ok(drawn.includes("Viktor Lund") && drawn.includes("Quay Militia"), `${drawn}`);
  assert.ok(!drawn.includes("Greta Holm"), "one who only speaks is no actor");
  assert.match(
    (await analyst.node("Viktor Lund").getAttribute("aria-description")) ?? "",
    /chairman, Canal Board.*convicted/,
  );
  assert.equal(await page.locator(".canvas .caption").count(), (await analyst.edges()).length);
  const colours = await Promise.all(
    ["killed", "bribed", "charged", "arms"].map((verb) =>
      page
        .locator(".canvas .caption", { hasText: verb })
        .first()
        .evaluate((caption) => getComputedStyle(caption).fill),
    ),
  );
  assert.equal(new Set(colours).size, 4);

  await analyst.press("Layers");
  await analyst.activate(page.getByLabel("Posts and places as nodes"));
  assert.ok((await analyst.drawn()).includes("Greta Holm"));
});

test("a body stands for its parts on request, and the evidence says so", async (analyst) => {
  const { page, panel } = analyst;
  await analyst.press("Layers");
  await analyst.activate(page.getByLabel("A body stands for its parts"));
  await analyst.key("Escape");
  assert.ok(!(await analyst.drawn()).includes("Calder Survey"));
  await analyst.activate(page.locator(".canvas .caption", { hasText: "defrauded" }));
  await panel.getByText("A body stands for its parts here.").waitFor();
  await panel.getByRole("heading", { name: /^Calder Survey defrauded .*Canal Board/ }).waitFor();
});

test("a story, a search or one article is drawn, and filters the other pages", async (analyst) => {
  const { page } = analyst;
  const sides = async () => {
    const drawn = await analyst.drawn();
    return [drawn.includes("Viktor Lund"), drawn.includes("Harbour Party")];
  };
  await analyst.open("Stories");
  assert.equal((await analyst.rows()).length, 2);
  await analyst.press(/Viktor Lund/, page.getByRole("table"));
  assert.deepEqual(await sides(), [true, false]);
  await analyst.open("Contested");
  await page.getByText("No contested link passes the filters.").first().waitFor();

  await analyst.press(/^Only: /);
  await analyst.open("Articles");
  await page.getByLabel("Words in the text").fill("militia");
  await analyst.press("Draw these articles");
  assert.deepEqual(await sides(), [false, true]);

  await analyst.press("Clear");
  await analyst.open("Articles");
  await analyst.follow("Two charged");
  await analyst.press("Draw this article");
  assert.doesNotMatch((await analyst.edges()).join(), /Marlin|Harbour/);
  assert.match((await analyst.edges()).join(), /defrauded/);
});

test("a case has its steps in order, and a charge never shows without its answer", async (analyst) => {
  const { page, panel } = analyst;
  await analyst.open("Cases");
  const row = async (party: string) => (await analyst.rows()).find((r) => r.startsWith(party));
  assert.match(String(await row("Viktor Lund")), /bribery.*arrested.*charged.*convicted/);
  await analyst.press("Act");
  await analyst.activate(page.getByRole("group", { name: "Step of a case" }).getByLabel(/charged/));
  await analyst.key("Escape");
  assert.match(String(await row("Paula Dresk")), /charged.*denied wrongdoing.*cleared/i);

  await analyst.press("Clear");
  await analyst.type("Paula Dresk");
  assert.match(await panel.getByRole("region", { name: "Cases" }).innerText(), /cleared/);
  assert.match(await panel.getByRole("region", { name: "Money" }).innerText(), /19\.5/);
});

test("money is sorted, and followed from payer to payee", async (analyst) => {
  await analyst.open("Money");
  const sums = (await analyst.rows()).slice(0, 3).join("\n");
  assert.match(sums, /2\.4 million.*\n.*900,000.*\n.*225,000.*alleged/);
  await analyst.follow("Follow");
  assert.match(
    (await analyst.rows()).join("\n"),
    /^.*Calder.*Marlin.*\n.*Step 2.*Osprey.*\n.*Step 3.*Viktor Lund.*$/,
  );
  await analyst.press("Draw it");
  assert.equal((await analyst.edges()).length, 3);
});

test("the filters for act and amount choose links", async (analyst) => {
  const { page } = analyst;
  await analyst.press("Act");
  await page.getByLabel("Amount, at least").fill("200,000");
  await page.getByLabel("At most").fill("1,000,000");
  await page.getByLabel("Currency").fill("eur");
  await analyst.press("Apply");
  assert.deepEqual(await analyst.drawn(), []);
  await page.getByLabel("Currency").fill("usd");
  await analyst.press("Apply");
  assert.deepEqual(await analyst.drawn(), ["Marlin Trust", "Osprey Holdings", "Viktor Lund"]);
  await analyst.activate(page.getByRole("checkbox", { name: "bribed" }));
  await analyst.reload();
  assert.deepEqual(await analyst.edges(), [
    "Alleged: Osprey Holdings bribed Viktor Lund ($225,000)",
  ]);
});

test("a claim's act and amount are corrected", async (analyst) => {
  const { panel, dialog } = analyst;
  await analyst.type("Marlin Trust");
  await analyst.follow(/ lent /, panel);
  await analyst.press("Review", panel);
  await analyst.press("Correct…");
  await dialog.getByLabel("Act or step").selectOption("paid");
  await dialog.getByLabel("Amount").fill("90,000");
  await analyst.press("Correct it");
  assert.match((await analyst.edges()).join("\n"), /Marlin Trust paid Osprey Holdings \(.*90,000/);
});

test("a claim's spread gives its first report, its repeats and its denial", async (analyst) => {
  const { panel } = analyst;
  await analyst.follow(/^Contested: Norvik/, panel);
  await analyst.activate(panel.getByText("How it spread"));
  const spread = await panel.getByRole("list", { name: "How it spread" }).innerText();
  assert.match(
    spread,
    /First reported 3 May 2021.*Denied 3 May 2021.*Repeated 4 May 2021.*independently 20 Sep/s,
  );
});
