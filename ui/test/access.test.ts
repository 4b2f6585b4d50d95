import assert from "node:assert/strict";
import axe from "axe-core";
import type { Analyst } from "./rig/analyst";
import { dredging } from "./rig/dredging";
import { testsOn } from "./rig/fixture";
import { harbour } from "./rig/harbour";

const test = testsOn([...harbour, ...dredging]);

type Step = (analyst: Analyst) => Promise<unknown>;

const follow = (name: string | RegExp): [string, Step] => [`${name}`, (a) => a.follow(name)];
const press = (name: string | RegExp): [string, Step] => [`${name}`, (a) => a.press(name)];
const open = (name: string): [string, Step] => [name, (a) => a.open(name)];
const closing = ([name, step]: [string, Step]): [string, Step] => [
  name,
  (a) => a.key("Escape").then(() => step(a)),
];

/** A walk through every screen. */
const tour: [string, Step][] = [
  ["first screen", async () => {}],
  press("Layers"),
  ["mentioned together", (a) => a.activate(a.page.getByLabel("Mentioned together"))],
  closing(["communities", (a) => a.key("c")]),
  [
    "search",
    (a) =>
      a.page
        .getByRole("combobox")
        .fill("Norvik")
        .then(() => a.page.getByRole("listbox").waitFor()),
  ],
  closing(["entity", (a) => a.type("Ana Ruiz")]),
  press(/^Articles \d/),
  press(/^Names/),
  press(/^Says/),
  press("Merge into…"),
  closing(press("Path to…")),
  ["paths", (a) => a.type("Harbour Party")],
  follow(/^Contested: /),
  ["spread", (a) => a.activate(a.panel.getByText("How it spread"))],
  ["article", (a) => a.activate(a.panel.locator("blockquote [role=link]").first())],
  press("Add a link…"),
  closing(press("Set title, date, outlet…")),
  closing(["cases and money", (a) => a.type("Paula Dresk")]),
  ["split", (a) => a.more("Split…")],
  closing(["camp", (a) => a.more("Put in a camp…")]),
  closing(press("Export")),
  closing(press("Views")),
  closing(press("Help")),
  ...["Type", "Predicate", "Act", "Source", "Outlet", "Date", "Strength"].map((name) =>
    closing(press(name)),
  ),
  closing(["selection", (a) => a.key("a")]),
  open("Table"),
  follow("Entities"),
  ...["Stories", "Cases", "Money"].map(open),
  follow("Follow"),
  open("Events"),
  follow("All that is dated"),
  ...["Contested", "Sources"].map(open),
  follow("One unnamed source"),
  open("Rankings"),
  ...["Brokers", "Communities"].map(follow),
  open("Articles"),
  press("Add with options…"),
  closing(follow(/^Skipped/)),
  open("Review"),
  follow("Unchecked links"),
  ["a decision", (a) => a.key("n")],
  ...["Rejected", "Lapsed", "Log"].map(follow),
];

/** Grave faults by axe-core, and whatever is wider than the room that it has. */
function audit({ page }: Analyst): Promise<string[]> {
  return page.evaluate(async () => {
    const checker = (globalThis as unknown as { axe: typeof axe }).axe;
    const { violations } = await checker.run({ resultTypes: ["violations"] });
    const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    const spilling = [
      ...document.querySelectorAll("html, .masthead, .toolrow, .page, .panel, dialog"),
    ]
      .filter((element) => element.scrollWidth > element.clientWidth)
      .map((element) => `${element.className || element.tagName} is too wide`);
    return [
      ...grave.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ...spilling,
    ];
  });
}

for (const colorScheme of ["light", "dark"] as const) {
  test(
    `every screen is accessible and fits 1024 pixels, in ${colorScheme}`,
    async (analyst) => {
      await analyst.page.evaluate(axe.source);
      const faults: string[] = [];
      for (const [name, step] of tour) {
        await step(analyst);
        faults.push(...(await audit(analyst)).map((fault) => `${name}: ${fault}`));
      }
      assert.deepEqual(faults, []);
    },
    { colorScheme, viewport: { width: 1024, height: 700 } },
  );
}
