/** Questions and searches in the search box. */
import assert from "node:assert/strict";
import { settle } from "./rig/browser";
import { dredging } from "./rig/dredging";
import { testsOn } from "./rig/fixture";
import { reading } from "./rig/readings";

const cast = {
  "Erik Lund": "Person",
  "Marlin Trust": "Organization",
  "Viktor Lund": "Person",
} as const;
const denial = reading({ name: "denial", date: "2019-04-01" }, cast, [
  {
    text: "Marlin Trust denied that it funds Viktor Lund.",
    claim: ["Marlin Trust", "FUNDS", "Viktor Lund", "denied", "Marlin Trust"],
  },
  { text: "Erik Lund runs Marlin Trust.", claim: ["Erik Lund", "LEADS", "Marlin Trust"] },
]);

const test = testsOn([...dredging, denial]);

test("a question gets its answer, quotes and picture, and a denial is no answer", async (analyst) => {
  const { panel } = analyst;
  await analyst.type("Who bankrolls Viktor Lund?");
  await panel.getByRole("status").getByText("Osprey Holdings (alleged).").waitFor();
  await panel
    .getByRole("region", { name: "What the articles say" })
    .getByText("a bribe of")
    .waitFor();
  await panel
    .getByRole("region", { name: "Only denied" })
    .getByText("denied that it funds")
    .waitFor();
  await settle(analyst.page);
  assert.deepEqual(await analyst.drawn(), ["Marlin Trust", "Osprey Holdings", "Viktor Lund"]);
});

test("the understood filters can be changed, and a reload keeps them", async (analyst) => {
  const { panel, dialog } = analyst;
  const summary = (text: string | RegExp) => panel.getByRole("status").getByText(text).waitFor();
  await analyst.type("who was charged with bribery in 2017");
  await summary("No article here");
  await analyst.press("Remove: in 2017");
  await summary(/Two answers: .*Paula Dresk \(denied wrongdoing and was cleared\)/);
  await panel.getByLabel("Link", { exact: true }).selectOption("PROSECUTES:convicted");
  await summary(/^Viktor Lund\.$/);
  await panel.getByLabel("What is asked").selectOption("dates");
  await summary("4 March 2019");
  await analyst.reload();
  await summary("4 March 2019");
  await analyst.press("Narrow…");
  await dialog.getByLabel("Up to").fill("2018");
  await analyst.press("Ask again");
  await summary("No article here");
});

test("an ambiguous name asks which, and a puzzle offers the text search", async (analyst) => {
  const { page, panel } = analyst;
  await analyst.type("What does Lund run?");
  await panel.getByText("Which “Lund” do you mean?").waitFor();
  await analyst.press(/^Erik Lund/, panel);
  await panel.getByRole("status").getByText("Marlin Trust.").waitFor();

  await analyst.type("Who was the jury?");
  await analyst.press("Search the articles for “jury”");
  assert.equal(await page.locator(".page tbody mark").innerText(), "jury");
});

test("questions complete as they are typed, and a malformed search says why", async (analyst) => {
  const { page, panel } = analyst;
  const box = page.getByRole("combobox", { name: "Search" });
  await box.fill("who owns cal");
  await page.getByRole("option", { name: "who owns Calder Dredging?" }).click();
  await panel.getByRole("status").getByText("Paula Dresk.").waitFor();

  await box.fill('"pleaded not');
  await page.getByText("is never closed").waitFor();
  analyst.acceptRefusal();
  await box.fill("");
  await analyst.type("guilty -jury");
  assert.match((await analyst.rows()).join("|"), /^Two charged[^|]*$/);
});
