import { after, before, test } from "node:test";
import type { Browser } from "playwright-core";
import { type Analyst, work } from "./analyst";
import { launch } from "./browser";
import type { Reading } from "./readings";
import { Server } from "./server";

type Job = (analyst: Analyst, server: Server) => Promise<void>;
type Options = Parameters<typeof work>[3];

/** Gives a `test` whose every case has a fresh store of some articles, and starts from a view's fragment. */
export function testsOn(
  readings: Reading[],
  fragment = "",
): (name: string, job: Job, options?: Options) => void {
  let browser: Browser;
  before(async () => {
    browser = await launch();
  });
  after(() => browser?.close());
  return (name, job, options) => {
    test(name, async () => {
      const server = await Server.of(readings);
      try {
        await work(browser, server.url + fragment, (analyst) => job(analyst, server), options);
      } finally {
        await server.close();
      }
    });
  };
}
