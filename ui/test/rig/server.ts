import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { filterQuery, jsonBody, type Query, queryString } from "../../src/api/http";
import type { Answer, DecisionRequest, Filter, Operation } from "../../src/api/types";
import { emptyNeo4j } from "./neo4j";
import type { Reading } from "./readings";

export const repository = join(import.meta.dirname, "..", "..", "..");
export const seeds = join(repository, "seeds");

/** HEARSAY_BIN names a binary to test. Without it, one is built from this checkout. */
const binary = process.env.HEARSAY_BIN ?? build();

function build(): string {
  const path = join(repository, "ui", "node_modules", ".cache", "hearsay");
  execFileSync("go", ["build", "-o", path, "./cmd/hearsay"], { cwd: repository, stdio: "inherit" });
  return path;
}

export function extract(path: string): Reading[] {
  const lines = execFileSync(binary, ["extract", path], { encoding: "utf8", stdio: "pipe" });
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A store of its own in a temporary folder, and the real binary to serve it. */
export class Server {
  url = "";
  readonly folder = mkdtempSync(join(tmpdir(), "hearsay-"));
  private readonly store: string;
  private stopServing = async (): Promise<void> => {};

  constructor(store?: string) {
    this.store = store ?? join(this.folder, "hearsay.db");
  }

  /** On SQLite, unless HEARSAY_TEST_STORE is "neo4j". */
  static async empty(): Promise<Server> {
    return new Server(process.env.HEARSAY_TEST_STORE === "neo4j" ? await emptyNeo4j() : undefined);
  }

  static async of(readings: Reading[], ...flags: string[]): Promise<Server> {
    const server = await Server.empty();
    server.ingest(readings);
    await server.serve(...flags);
    return server;
  }

  run(...args: string[]): void {
    execFileSync(binary, [...args, "--store", this.store], { stdio: "pipe" });
  }

  ingest(readings: Reading[]): void {
    const file = join(this.folder, "readings.jsonl");
    writeFileSync(file, readings.map((reading) => `${JSON.stringify(reading)}\n`).join(""));
    this.run("ingest", "--readings", file);
  }

  async serve(...flags: string[]): Promise<void> {
    const address = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const child = spawn(binary, ["serve", "--store", this.store, "--addr", address, ...flags]);
    const exited = once(child, "exit");
    let log = "";
    child.stderr.on("data", (chunk) => {
      log += chunk;
    });
    this.stopServing = async () => {
      child.kill();
      await exited;
    };
    for await (const line of createInterface(child.stdout)) {
      this.url = /http:\S+/.exec(line)?.[0] ?? "";
      if (this.url) return;
    }
    throw new Error(`hearsay serve stopped before it gave a URL: ${log}`);
  }

  /** The kinds in the log of decisions, the latest first. */
  async decisions(): Promise<string[]> {
    return (await this.get<"listDecisions">("decisions")).items.map(({ kind }) => kind);
  }

  get<Id extends Operation>(
    route: string,
    filter: Filter = {},
    query: Query = {},
  ): Promise<Answer<Id>> {
    return this.call(`${route}?${queryString({ ...filterQuery(filter), ...query })}`, {});
  }

  decide(request: DecisionRequest): Promise<Answer<"decide">> {
    return this.call("decisions", jsonBody(request));
  }

  private async call<T>(route: string, init: RequestInit): Promise<T> {
    const response = await fetch(new URL(`api/v1/${route}`, this.url), init);
    if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
    return response.json();
  }

  halt(): Promise<void> {
    return this.stopServing();
  }

  async close(): Promise<void> {
    await this.halt();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
