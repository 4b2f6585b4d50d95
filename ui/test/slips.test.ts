/** A slip of the hand costs nothing. */
import assert from "node:assert/strict";
import { settle } from "./rig/browser";
import { testsOn } from "./rig/fixture";
import { harbour } from "./rig/harbour";

const test = testsOn(harbour);

const arming = "Alleged: The Harbour Party arms Quay Militia";

test("a double-click on Reject is one decision, and so is a key held down", async (analyst, server) => {
  const { page } = analyst;
  await analyst.type("Quay Militia");
  await analyst.follow(arming);
  await page.getByRole("button", { name: "Reject" }).dblclick({ delay: 120 });
  await settle(page);
  assert.deepEqual(await server.decisions(), ["reject"]);
  await analyst.press("Restore");
  assert.ok((await analyst.edges()).includes(arming));

  await analyst.open("Review");
  await analyst.follow("Unchecked links");
  for (let repeat = 0; repeat < 4; repeat++) {
    await page.keyboard.down("n");
    await settle(page);
  }
  await page.keyboard.up("n");
  assert.deepEqual(await server.decisions(), ["reject", "undo", "reject"]);
});

test("a merge across types asks first, and “Undo this” undoes it whatever came since", async (analyst, server) => {
  await analyst.type("Tomas Eide");
  await analyst.press("Merge into…");
  await analyst.type("Kenya");
  await analyst.dialog.getByText("Merge things of different types?").waitFor();
  assert.deepEqual(await server.decisions(), []);
  await analyst.press("Merge all the same");
  await analyst.page.getByRole("button", { name: "Undo this" }).hover();
  await analyst.key("c");
  await analyst.press("Undo this");
  assert.deepEqual(await server.decisions(), ["undo", "merge"]);
  assert.match(analyst.page.url(), /communities=true/);
});

test("Ctrl+Z goes on past a decision that another tab has undone", async (analyst, server) => {
  await analyst.press("Denied");
  await analyst.type("Quay Militia");
  await analyst.follow(arming);
  await analyst.press("Reject");
  server.run("undo");
  await analyst.key("Control+z");
  await analyst.page.getByText(/^Passed over/).waitFor();
  analyst.acceptRefusal();
  await analyst.key("Control+z");
  assert.doesNotMatch(analyst.page.url(), /statuses/);
});

test("a backwards range and a day that does not exist are refused", async (analyst) => {
  const { page } = analyst;
  await analyst.press("Date");
  await page.getByLabel("From", { exact: true }).fill("2021-06");
  await page.getByLabel("To", { exact: true }).fill("2020");
  await page.getByText("The range ends before it starts.").waitFor();
  await page.getByLabel("To", { exact: true }).fill("2022-02-31");
  await analyst.press("Apply");
  assert.match(
    await page
      .locator("input:invalid")
      .evaluate((input: HTMLInputElement) => input.validationMessage),
    /no date “2022-02-31”/,
  );
  assert.doesNotMatch(page.url(), /to=/);
});

test("a selection can start on a name, and does not follow it", async (analyst) => {
  const { page, panel } = analyst;
  await analyst.open("Articles");
  await analyst.follow("Shipper said to fund party");
  const box = await panel.getByRole("link", { name: "Ana Ruiz" }).first().boundingBox();
  assert.ok(box);
  await page.mouse.move(box.x + 1, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width + 60, box.y + box.height / 2, { steps: 4 });
  await page.mouse.up();
  assert.match(await page.evaluate(() => String(getSelection())), /^Ana Ruiz is/);
  await panel.getByRole("button", { name: "Add a link from these words…" }).waitFor();
});

test(
  "in a window 400 pixels wide, a link's evidence can be read",
  async (analyst) => {
    const { page, panel } = analyst;
    await analyst.follow(/^Contested: /, panel);
    const quotes = await panel.locator("blockquote").all();
    assert.ok(quotes.length >= 3);
    for (const quote of quotes) {
      const box = await quote.boundingBox();
      assert.ok(box && box.x >= 0 && box.x + box.width <= 400 && box.width > 300);
    }
    assert.ok(((await quotes[0]?.boundingBox())?.y ?? 800) < 600);
    await analyst.press("Close", panel);
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 400);
  },
  { viewport: { width: 400, height: 800 } },
);
