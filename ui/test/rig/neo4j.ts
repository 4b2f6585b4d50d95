import assert from "node:assert/strict";
import neo4j from "neo4j-driver-lite";

const { HEARSAY_TEST_NEO4J_URL: url, HEARSAY_TEST_NEO4J_PASSWORD: password = "" } = process.env;

export const skipWithoutNeo4j =
  !url && !process.env.HEARSAY_TEST_NEO4J_REQUIRED && "needs Neo4j: see .ci/neo4j/server";

/** Empties the test server, which has one database for all tests, and gives its URL. */
export async function emptyNeo4j(): Promise<string> {
  assert.ok(url, "HEARSAY_TEST_NEO4J_URL is not set");
  process.env.NEO4J_PASSWORD = password;
  const driver = neo4j.driver(url, neo4j.auth.basic("neo4j", password), {
    telemetryDisabled: true,
  });
  try {
    await driver.session().run("MATCH (n) CALL (n) { DETACH DELETE n } IN TRANSACTIONS");
  } finally {
    await driver.close();
  }
  return url;
}
