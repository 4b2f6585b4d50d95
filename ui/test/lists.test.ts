/** A list is dropped, its matches are answered, and its news is read. */
import assert from "node:assert/strict";
import type { Analyst } from "./rig/analyst";
import { testsOn } from "./rig/fixture";
import { harbour } from "./rig/harbour";

const test = testsOn(harbour);

const watch = `Name;Born;Nationality;Desk
RUIZ, Ana;1971-04-02;ES;ports
Lantern Bank PLC;;;money
;1960;;ships
Ivo Kranz;;;ships
`;

async function drop({ page }: Analyst, name: string, text: string): Promise<void> {
  await page.evaluate(
    ([name = "", text = ""]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [name, text],
  );
}

async function importWatch(analyst: Analyst): Promise<void> {
  await drop(analyst, "watch.csv", watch);
  await analyst.dialog.getByText("watch.csv is a table of entities").waitFor();
  await analyst.press("Import", analyst.dialog);
  await analyst.dialog.getByText("watch.csv, row 4: it has no name").waitFor();
  await analyst.press("Done");
}

test("a match is only possible until a key confirms it", async (analyst) => {
  const { page, panel } = analyst;
  await importWatch(analyst);
  await analyst.open("Graph");
  await analyst.type("Ana Ruiz");
  const noteOn = async (name: string) => analyst.node(name).getAttribute("aria-description");
  assert.match((await noteOn("Ana Ruiz")) ?? "", /possible match on watch/);
  assert.ok(!(await analyst.drawn()).includes("Ivo Kranz"));

  await analyst.open("Lists");
  for (const left of ["1 of 2", "1 of 1"]) {
    await page.getByText(left, { exact: true }).waitFor();
    const question = await page.locator(".queue h3").innerText();
    await analyst.key(question.includes("Ruiz") ? "y" : "n");
  }
  await page.getByText("No possible match is waiting.").waitFor();
  await analyst.open("Graph");
  assert.match((await noteOn("Ana Ruiz")) ?? "", /(^|; )on watch/);
  await analyst.type("Ana Ruiz");
  assert.match(
    await panel.getByRole("region", { name: "On watch" }).innerText(),
    /1971-04-02.*Spain.*Desk\s+ports/s,
  );

  await analyst.press("ports", panel);
  await analyst.reload();
  await analyst.open("Table");
  const rows = await analyst.rows();
  assert.ok(rows.length > 0 && rows.every((row) => row.includes("Ana Ruiz")), `${rows}`);
});

test("columns are mapped in a preview, and a row is no machine's reading", async (analyst) => {
  const { page, dialog, panel } = analyst;
  await analyst.open("Lists");
  const chooser = page.waitForEvent("filechooser");
  await analyst.press("Import a list…");
  const buffer = Buffer.from("Giver,Taker,Amount\nIvo Kranz,Calder Freight Ltd,$5000\n");
  await (await chooser).setFiles({ name: "ledger.csv", mimeType: "text/csv", buffer });
  await dialog.getByText("Say which column").waitFor();
  await dialog.getByLabel("Giver").selectOption("subject");
  await dialog.getByLabel("Taker").selectOption("object");
  await dialog.getByLabel("What each link says").fill("paid");
  await analyst.press("Import", dialog);
  await dialog.waitFor({ state: "hidden" });

  await analyst.type("Calder Freight");
  await analyst.activate(panel.getByRole("link", { name: /Ivo Kranz.*paid/ }).first());
  await panel.getByText("ledger.csv, row 2").first().waitFor();
  assert.doesNotMatch(await panel.innerText(), /Machine-read/);
});

test("a followed entity's match is news until it is seen", async (analyst) => {
  const { page, panel } = analyst;
  await analyst.type("Ana Ruiz");
  await analyst.press("Follow", panel);
  await importWatch(analyst);
  await analyst.open("News");
  await page.getByRole("heading", { name: /Ana Ruiz may be RUIZ, Ana on watch/ }).waitFor();
  assert.equal(await page.locator(".news-item").count(), 1);
  await analyst.press("Mark all as seen");
  await page.getByText("Nothing is new.").waitFor();
});

test("a followed list's news says when a link is only a possible match's", async (analyst) => {
  const { page } = analyst;
  await importWatch(analyst);
  const api = new URL("/api/v1/", page.url());
  await page.request.post(`${api}follows`, { data: { kind: "list", what: "watch" } });
  await page.request.post(`${api}documents?name=new.txt`, {
    data: "Ana Ruiz, the chief executive of Norvik Shipping, founded Calder Freight.",
  });
  await analyst.open("News");
  await page.getByText("Ana Ruiz is only a possible match with the list watch").first().waitFor();
});
