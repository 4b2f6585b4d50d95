/** What the analyst had on screen comes back: after Back, a reload, an ingest or a save. */
import assert from "node:assert/strict";
import type { Analyst } from "./rig/analyst";
import { settle } from "./rig/browser";
import { centre, drag, places } from "./rig/canvas";
import { testsOn } from "./rig/fixture";
import { harbour } from "./rig/harbour";
import { reading } from "./rig/readings";

const test = testsOn(harbour);

async function back({ page }: Analyst): Promise<void> {
  await page.goBack();
  await settle(page);
}

test(
  "a reload and Back keep the chosen path and the scroll",
  async (analyst) => {
    const { panel } = analyst;
    await analyst.type("Lantern Bank");
    await analyst.press("Path to…");
    await analyst.type("Quay Militia");
    await analyst.activate(panel.getByLabel("Across denied links"));
    const routes = panel.getByRole("radio");
    await analyst.activate(routes.nth(1));
    await panel.evaluate((element) => element.scrollTo(0, 120));
    await settle(analyst.page);
    const look = async () => [
      await routes.nth(1).isChecked(),
      await panel.evaluate((element) => element.scrollTop),
    ];
    await analyst.reload();
    assert.deepEqual(await look(), [true, 120]);
    await panel.locator("blockquote [role=link]").first().dispatchEvent("click");
    await panel.locator(".article-text").waitFor();
    await back(analyst);
    assert.deepEqual(await look(), [true, 120]);
  },
  { viewport: { width: 1440, height: 600 } },
);

test("a reload and Back keep the sort order and the folds", async (analyst) => {
  const { page, panel } = analyst;
  await analyst.key("t");
  await analyst.press("Origins");
  await analyst.follow(/^Contested: /);
  await analyst.activate(panel.getByText("1 repeat of this origin").first());
  const look = async () => [
    await page.locator("[aria-sort=descending]").innerText(),
    await panel.locator("details[open]").count(),
  ];
  await analyst.reload();
  assert.deepEqual(await look(), ["Origins", 1]);
  await analyst.open("Events");
  await analyst.type("Ana Ruiz");
  await back(analyst);
  await back(analyst);
  assert.deepEqual(await look(), ["Origins", 1]);
});

const fullerName = reading(
  { name: "profile", date: "2020-01-01" },
  { "Norvik Shipping ASA": "Organization", "Harbour Party": "Organization" },
  [
    {
      text: "Norvik Shipping ASA backs the Harbour Party.",
      claim: ["Norvik Shipping ASA", "SUPPORTS", "Harbour Party"],
    },
  ],
);

test("a saved view and the open page keep places, pins, zoom and title through an ingest", async (analyst, server) => {
  const { page } = analyst;
  await analyst.type("Norvik Shipping");
  await analyst.press("Neighbourhood");
  const [[x, y], party] = [
    await centre(analyst, "Norvik Shipping"),
    await centre(analyst, "Harbour Party"),
  ];
  await drag(page, [x, y], [party[0] - x + 20, party[1] - y + 8]);
  await analyst.key("-");
  await page.waitForURL(/zoom=/);
  const look = async () => {
    const spots = Object.values(await places(page)).map(
      (at) => at.match(/-?[\d.]+/g)?.map(Number) ?? [],
    );
    return {
      spots: spots.sort(([a = 0], [b = 0]) => a - b).flat(),
      pinned: await page.getByRole("button", { name: /^Norvik.*pinned$/ }).count(),
      title: await page.locator(".headline h2").innerText(),
    };
  };
  const before = await look();
  const assertSame = async (): Promise<void> => {
    const { spots, pinned, title } = await look();
    assert.equal(spots.length, before.spots.length);
    assert.ok(
      spots.every((at, i) => Math.abs(at - (before.spots[i] ?? 0)) < 1.5),
      `${spots} for ${before.spots}`,
    );
    assert.equal(pinned, 1);
    assert.ok(title.startsWith(before.title), title);
  };
  await analyst.press("Views");
  await analyst.dialog.getByLabel("Name").fill("The shipper");
  await analyst.press("Save this view");

  server.ingest([fullerName]);
  await page.locator('.edge[aria-label*="supports"]').waitFor();
  await settle(page);
  await assertSame();

  await analyst.press("Hearsay");
  await analyst.press("Views");
  await analyst.press("The shipper");
  await assertSame();
});

test("a camp has a name and a colour, in the address and in a saved view", async (analyst) => {
  const { page, dialog } = analyst;
  await analyst.activate(analyst.node("Harbour Party"));
  await analyst.node("Quay Militia").click({ modifiers: ["Shift"] });
  await analyst.press("Put in a camp…");
  await dialog.getByLabel("Name").fill("Party & militia, 50.5%");
  await dialog.getByLabel("Green").check();
  await analyst.press("Put in this camp");
  const members = page
    .locator(".canvas")
    .getByRole("button", { name: ", in Party & militia, 50.5%" });
  const colours = () =>
    members.locator(".mark").evaluateAll((all) => all.map((mark) => getComputedStyle(mark).fill));
  const green = ["rgb(0, 158, 115)", "rgb(0, 158, 115)"];
  await analyst.reload();
  assert.deepEqual(await colours(), green);
  await analyst.press("Views");
  await dialog.getByLabel("Name").fill("Sides");
  await analyst.press("Save this view");
  await analyst.press("Hearsay");
  assert.deepEqual(await colours(), []);
  await analyst.press("Views");
  await analyst.press("Sides");
  assert.deepEqual(await colours(), green);
});
