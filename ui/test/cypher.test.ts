import assert from "node:assert/strict";
import { test } from "node:test";
import { work } from "./rig/analyst";
import { launch } from "./rig/browser";
import { harbour } from "./rig/harbour";
import { emptyNeo4j, skipWithoutNeo4j as skip } from "./rig/neo4j";
import { Server } from "./rig/server";

test("on Neo4j, a query's result is a table, and can be drawn", { skip }, async (t) => {
  const server = new Server(await emptyNeo4j());
  t.after(() => server.close());
  server.ingest(harbour);
  await server.serve();
  const browser = await launch();
  t.after(() => browser.close());

  await work(browser, server.url, async (analyst) => {
    await analyst.open("Cypher");
    const query = 'MATCH (a {name: "Tomas Eide"})-[r:LEADS]->(b) RETURN a, r, b, r.origins';
    await analyst.page.getByRole("textbox", { name: "Cypher query" }).fill(query);
    await analyst.press("Run");
    const cells = await analyst.page
      .getByRole("table", { name: "Result" })
      .getByRole("cell")
      .allInnerTexts();
    assert.deepEqual(cells, ["Tomas Eide", "LEADS", "Harbour Party", "1"]);
    await analyst.press("Draw 2 entities as a graph");
    assert.deepEqual(await analyst.edges(), ["Stated: Tomas Eide leads the Harbour Party"]);
  });
});
