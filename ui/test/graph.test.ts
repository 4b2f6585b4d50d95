import assert from "node:assert/strict";
import { settle } from "./rig/browser";
import { centre, drag, places } from "./rig/canvas";
import { testsOn } from "./rig/fixture";
import { harbour } from "./rig/harbour";

const test = testsOn(harbour, "#background=true");

test("each stance has a line of its own, and width counts origins, not copies", async ({
  page,
}) => {
  const look = (words: string) =>
    page.locator(`.edge[aria-label="${words}"]`).evaluate((edge) => {
      const { strokeDasharray, strokeWidth } = getComputedStyle(
        edge.querySelector(".shaft") ?? edge,
      );
      const marks = [...edge.querySelectorAll(".strikes, .contested-mark")].map(
        (mark) => mark.classList[0],
      );
      return { style: `${strokeDasharray} ${marks}`, width: Number.parseFloat(strokeWidth) };
    });
  const looks = {
    copied: await look("Stated: Tomas Eide leads the Harbour Party"),
    once: await look("Reported: Quay Militia killed Mehmet Öztürk"),
    alleged: await look("Alleged: The Harbour Party arms Quay Militia"),
    denied: await look("Denied: Lantern Bank funds Quay Militia"),
    twice: await look("Contested: Norvik Shipping funds the Harbour Party"),
  };
  assert.equal(new Set(Object.values(looks).map(({ style }) => style)).size, 5);
  assert.equal(looks.copied.width, looks.once.width);
  assert.ok(looks.twice.width > looks.once.width);
});

test("a click on a line shows both sides, and a quote leads to the article and back", async (analyst) => {
  const { page, panel } = analyst;
  const [[x1, y1], [x2, y2]] = [
    await centre(analyst, "Norvik Shipping"),
    await centre(analyst, "Harbour Party"),
  ];
  await page.mouse.click((x1 + x2) / 2, (y1 + y2) / 2);
  await panel
    .getByText("Asserted in 3 articles, from 2 independent origins. Denied by 1 origin.")
    .waitFor();
  const [left, right] = [
    await panel.locator(".assertions").boundingBox(),
    await panel.locator(".denials").boundingBox(),
  ];
  assert.ok(left && right && left.y === right.y && left.x + left.width <= right.x);
  assert.equal(await panel.locator(".assertions figure:visible").count(), 2, "the copy is folded");

  const denial = panel.locator(".denials figure").first();
  assert.deepEqual(await denial.locator("mark").allInnerTexts(), [
    "Norvik Shipping",
    "Harbour Party",
  ]);
  assert.match(await denial.innerText(), /Denied by Ana Ruiz.*Coast Herald.*3 May 2021/s);
  await analyst.activate(denial.locator("blockquote [role=link]"));
  assert.match(
    await panel.locator(".article-text mark").innerText(),
    /^Ana Ruiz denied .* Party\.$/,
  );
  await analyst.follow("Tomas Eide", panel);
  assert.equal(await analyst.node("Tomas Eide").getAttribute("aria-pressed"), "true");
});

test("hiding a node leaves no dangling edge and moves no other; undo and redo work", async (analyst) => {
  const before = await places(analyst.page);
  await analyst.activate(analyst.node("Harbour Party"));
  await analyst.key("h");
  const { "Harbour Party, Organization": hidden, ...others } = before;
  assert.ok(hidden);
  assert.deepEqual(await places(analyst.page), others);
  assert.doesNotMatch((await analyst.edges()).join(), /Harbour Party/);
  await analyst.key("Control+z");
  assert.deepEqual(await places(analyst.page), before);
  await analyst.key("Control+Shift+z");
  assert.deepEqual(await places(analyst.page), others);
});

test("the URL is the view: reload, a pasted link and Back all work", async (analyst) => {
  const { page } = analyst;
  const first = await places(page);
  await page.reload();
  await settle(page);
  assert.deepEqual(await places(page), first, "the layout repeats");

  await drag(page, await centre(analyst, "Harbour Party"), [14, 12]);
  await analyst.press("Alleged");
  await analyst.type("ozturk");
  const look = async () => [
    await analyst.drawn(),
    await analyst.edges(),
    await analyst.panel.innerText(),
  ];
  const [seen, address] = [await look(), page.url()];
  await page.goBack();
  await analyst.panel.getByText("Briefing").waitFor();

  await page.goto("about:blank");
  await page.goto(address);
  await settle(page);
  assert.deepEqual(await look(), seen);
  assert.equal(
    await page.getByRole("button", { name: "Harbour Party, Organization, pinned" }).count(),
    1,
  );
  assert.match(await analyst.panel.innerText(), /Mehmet Öztürk/);
});

test("a pinned node stays through each layout, and the others move", async (analyst) => {
  await drag(analyst.page, await centre(analyst, "Kenya"), [8, 8]);
  const stored = () =>
    new URLSearchParams(new URL(analyst.page.url()).hash.slice(1)).get("at")?.split(".") ?? [];
  const layouts = [stored()];
  for (const layout of [/^Radial/, /^Layered/]) {
    await analyst.press("Layout");
    await analyst.press(layout);
    layouts.push(stored());
  }
  assert.equal(
    layouts[0]?.filter((place) => layouts.every((other) => other.includes(place))).length,
    1,
  );
});

test("several entities show their shared neighbours", async (analyst) => {
  await analyst.activate(analyst.node("Norvik Shipping"));
  await analyst.node("Tomas Eide").click({ modifiers: ["Shift"] });
  const shared = analyst.panel.getByRole("region", { name: "Shared neighbours" });
  await shared.waitFor();
  assert.deepEqual(await shared.locator(".link-group > a").allInnerTexts(), ["Harbour Party"]);
});

test("a drag with Shift selects an area", async (analyst) => {
  const [x, y] = await centre(analyst, "Kenya");
  await analyst.page.keyboard.down("Shift");
  await drag(analyst.page, [x - 12, y - 12], [24, 24]);
  await analyst.panel.getByRole("heading", { name: "Kenya", exact: true }).waitFor();
});

test("the arrow keys go from node to node", async (analyst) => {
  const focused = () => analyst.page.locator(".node:focus").getAttribute("aria-label");
  await analyst.key("g");
  const seen = new Set([await focused()]);
  for (const arrow of ["Left", "Up", "Right", "Down"]) {
    await analyst.key(`Arrow${arrow}`);
    seen.add(await focused());
  }
  assert.ok(seen.size >= 3);
  await analyst.key("Enter");
  assert.equal(await analyst.page.locator(".node:focus").getAttribute("aria-pressed"), "true");
});

test("a path crosses a denied link or a country only when asked", async (analyst) => {
  const routes = async () =>
    (await analyst.panel.getByRole("radiogroup").innerText()).replaceAll("\n", " ");
  await analyst.type("Lantern Bank");
  await analyst.press("Path to…");
  await analyst.type("Quay Militia");
  assert.doesNotMatch(await routes(), /Direct|Kenya/);
  await analyst.activate(analyst.panel.getByLabel("Across denied links"));
  await analyst.panel.getByRole("radio", { name: /^Direct/ }).check();
  await analyst.panel
    .getByRole("link", { name: "Denied: Lantern Bank funds Quay Militia" })
    .waitFor();
});

test("brushing the timeline filters the graph", async (analyst) => {
  const box = await analyst.page.locator(".brush .overlay").boundingBox();
  assert.ok(box);
  await drag(analyst.page, [box.x + box.width * 0.4, box.y + 30], [box.width * 0.4, 0]);
  assert.deepEqual(
    await analyst.edges().then((edges) => edges.map((edge) => /^Stated: .* met /.test(edge))),
    [true],
  );
  await analyst.press("Show all dates");
  assert.ok((await analyst.edges()).length > 5);
});

test("hiding what is only alleged or denied leaves a contested link", async (analyst) => {
  const before = await analyst.edges();
  await analyst.press("Alleged");
  await analyst.press("Denied");
  const after = await analyst.edges();
  assert.deepEqual(before.filter((edge) => !after.includes(edge)).sort(), [
    "Alleged: The Harbour Party arms Quay Militia",
    "Denied: Lantern Bank funds Quay Militia",
  ]);
});

test("the sliders for confidence and origins filter the graph", async (analyst) => {
  const weak = /Dockers Union opposes.* Lantern Bank/;
  assert.doesNotMatch((await analyst.edges()).join(), weak);
  await analyst.press("Strength");
  await analyst.page.getByRole("slider", { name: /confidence/ }).fill("0.25");
  await settle(analyst.page);
  assert.match((await analyst.edges()).join(), weak);
  await analyst.page.getByRole("slider", { name: /origins/ }).fill("2");
  await settle(analyst.page);
  assert.deepEqual(await analyst.edges(), ["Contested: Norvik Shipping funds the Harbour Party"]);
});

test("communities fold, and being mentioned together is never drawn as a claim", async (analyst) => {
  const { page } = analyst;
  const all = await analyst.drawn();
  assert.equal(await page.locator(".edge.together").count(), 0);
  await analyst.press("Layers");
  await analyst.activate(page.getByLabel("Mentioned together"));
  const together = page.locator(".canvas .edge.together");
  assert.match((await together.first().getAttribute("aria-label")) ?? "", /^No claim: /);
  assert.equal(await together.locator(".heads").count(), 0);

  await analyst.activate(page.getByLabel("Communities"));
  await analyst.activate(page.getByRole("list", { name: "Key" }).getByRole("button").first());
  assert.ok((await analyst.drawn()).length < all.length);
  await analyst.activate(page.getByRole("button", { name: /, Community$/ }));
  assert.deepEqual(await analyst.drawn(), all);
});

test(
  "the table twin has every link, and sorts",
  async (analyst) => {
    const edges = await analyst.edges();
    await analyst.key("t");
    const table = analyst.page.getByRole("table", { name: "Links" });
    const rows = () =>
      table.locator(".link-name").evaluateAll((all) => all.map((a) => a.ariaLabel ?? ""));
    assert.deepEqual((await rows()).sort(), edges.sort());
    await analyst.press("Status");
    assert.match((await rows())[0] ?? "", /^Alleged/);
    await analyst.press("Status");
    assert.match((await rows())[0] ?? "", /^Stated/);
  },
  { hands: "keyboard" },
);

test("a saved view comes back as it was", async (analyst) => {
  await analyst.type("Quay Militia");
  await analyst.press("Neighbourhood");
  const saved = await places(analyst.page);
  await analyst.press("Views");
  await analyst.dialog.getByLabel("Name").fill("The militia");
  await analyst.press("Save this view");
  await analyst.press("Hearsay");
  assert.notDeepEqual(await places(analyst.page), saved);
  await analyst.press("Views");
  await analyst.press("The militia");
  assert.deepEqual(await places(analyst.page), saved);
});
