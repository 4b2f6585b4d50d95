/** Remakes the pictures in docs/images from the seeds, as the shipped model reads them. */
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { type Analyst, work } from "../test/rig/analyst";
import { launch, settle } from "../test/rig/browser";
import { repository, Server, seeds } from "../test/rig/server";

const folder = join(repository, "docs", "images");

async function take({ page }: Analyst, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.evaluate(() => (document.activeElement as HTMLElement | null)?.blur());
  await settle(page);
  await page.screenshot({ path: join(folder, `${name}.png`) });
}

async function investigate(analyst: Analyst): Promise<void> {
  const { page, panel } = analyst;
  await take(analyst, "explorer");

  await analyst.type("MEK");
  const contested = panel.getByRole("link", { name: /^Contested: .* trains / });
  await analyst.follow(
    (await contested.count()) > 0 ? /^Contested: .* trains / : / trains /,
    panel,
  );
  await take(analyst, "evidence");

  await analyst.type("Massoud Rajavi");
  await analyst.press("Path to…");
  await analyst.type("Mossad");
  await page.emulateMedia({ colorScheme: "dark" });
  await take(analyst, "path");

  await page.emulateMedia({ colorScheme: "light" });
  await analyst.type("Larijani");
  await analyst.press(/^Says/);
  await analyst.open("Events");
  await analyst.follow("All that is dated");
  await take(analyst, "events");
}

mkdirSync(folder, { recursive: true });
const server = new Server();
const browser = await launch();
try {
  server.run("ingest", seeds);
  await server.serve();
  await work(browser, server.url, investigate, { deviceScaleFactor: 1.5 });
} finally {
  await Promise.all([browser.close(), server.close()]);
}
