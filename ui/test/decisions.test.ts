import assert from "node:assert/strict";
import { settle } from "./rig/browser";
import { testsOn } from "./rig/fixture";
import { harbour } from "./rig/harbour";
import { reading } from "./rig/readings";

const test = testsOn(harbour, "#background=true");

test("a rename and a note are logged with their reason, and the log undoes them", async (analyst) => {
  const { page, panel, dialog } = analyst;
  await analyst.type("Tomas Eide");
  await analyst.more("Rename…");
  await dialog.getByLabel("Name", { exact: true }).fill("Tomás Eide");
  await dialog.getByLabel("Reason").fill("As he signs it");
  await analyst.press("Rename", dialog);
  await analyst.node("Tomás Eide").waitFor();
  await analyst.more("Add a note…");
  await dialog.getByLabel("Note").fill("Ask about 2019");
  await analyst.press("Save the note");
  await panel.getByText("Ask about 2019").waitFor();

  await analyst.open("Review");
  await analyst.follow("Log");
  await analyst.press(/^Undo: /, page.getByRole("row", { name: "As he signs it" }));
  await panel.getByRole("heading", { name: "Tomas Eide", exact: true }).waitFor();
});

test("a split parts namesakes", async (analyst) => {
  await analyst.type("Ingrid Solheim");
  await analyst.more("Split…");
  await analyst.dialog.getByLabel("What the audit found").check();
  await analyst.press("Split these off");
  assert.equal(
    (await analyst.drawn()).filter((name) => name.startsWith("Ingrid Solheim")).length,
    2,
  );
});

test("words selected in an article become the quote of a new link", async (analyst) => {
  const { page, panel, dialog } = analyst;
  await analyst.open("Articles");
  await analyst.follow("What the audit found");
  await panel.locator(".article-text").evaluate((text) => {
    const [subject, object] = [...text.querySelectorAll("[role=link]")].slice(-2);
    if (subject && object) getSelection()?.setBaseAndExtent(subject, 0, object, 1);
  });
  await analyst.press("Add a link from these words…");
  await dialog.getByLabel("In your own words").fill("bunkers");
  await analyst.press("Add the link");
  await analyst.open("Table");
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
  const link = "Alleged: The Harbour Party arms Quay Militia";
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
    await analyst.open("Review");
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

test("a decision that takes a while shows how far it has come", async (analyst, server) => {
  const { page, dialog } = analyst;
  // The answer is held back and the count is given, so that the machine's speed plays no part.
  let release = (): void => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/api/v1/decisions*", async (route) => {
    await held;
    await route.continue();
  });
  await analyst.type("Tomas Eide");
  await analyst.more("Rename…");
  await dialog.getByLabel("Name", { exact: true }).fill("Tom Eide");
  const updating = { running: true, done: 1500, total: 4000 };
  const status = { ...(await server.get<"status">("status")), updating };
  await page.route("**/api/v1/status*", (route) => route.fulfill({ json: status }));
  await dialog.getByRole("button", { name: "Rename" }).click();
  const progress = page.getByText("Applying a decision: 1,500 of 4,000 articles");
  await progress.waitFor();
  await page.unroute("**/api/v1/status*");
  release();
  await analyst.node("Tom Eide").waitFor();
  await progress.waitFor({ state: "detached" });
});
