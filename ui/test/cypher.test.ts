import assert from "node:assert/strict";
import { test } from "node:test";
import neo4j from "neo4j-driver-lite";
import { work } from "./rig/analyst";
import { launch } from "./rig/browser";
import { harbour } from "./rig/harbour";
import { Server } from "./rig/server";

const { HEARSAY_TEST_NEO4J_URL: url, HEARSAY_TEST_NEO4J_PASSWORD: password } = process.env;
const skip =
  !url && !process.env.HEARSAY_TEST_NEO4J_REQUIRED && "needs Neo4j: see .ci/neo4j/server";

/** The test server is shared with the Go tests, which leave their last store in it. */
async function wipe(address: string): Promise<void> {
  const driver = neo4j.driver(address, neo4j.auth.basic("neo4j", password ?? ""), {
    telemetryDisabled: true,
  });
  try {
    await driver.session().run("MATCH (n) CALL (n) { DETACH DELETE n } IN TRANSACTIONS");
  } finally {
    await driver.close();
  }
}

test("on Neo4j, a query's result is a table, and can be drawn", { skip }, async (t) => {
  assert.ok(url, "HEARSAY_TEST_NEO4J_URL is not set");
  await wipe(url);
  process.env.NEO4J_PASSWORD = password;
  const server = new Server(url);
  t.after(() => server.close());
  server.ingest(harbour);
  await server.serve();
  const browser = await launch();
  t.after(() => browser.close());

  await work(browser, server.url, async (analyst) => {
    await analyst.follow("Cypher");
    const query = 'MATCH (a {name: "Tomas Eide"})-[r:LEADS]->(b) RETURN a, r, b, r.origins';
    await analyst.page.getByRole("textbox", { name: "Cypher query" }).fill(query);
    await analyst.press("Run");
    const cells = await analyst.page
      .getByRole("table", { name: "Result" })
      .getByRole("cell")
      .allInnerTexts();
    assert.deepEqual(cells, ["Tomas Eide", "LEADS", "Harbour Party", "1"]);
    await analyst.press("Draw 2 entities as a graph");
    assert.deepEqual(await analyst.edges(), ["Stated: Tomas Eide leads Harbour Party"]);
  });
});
