import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  firefox,
  type Page,
} from "playwright-core";

/** CHROMIUM or FIREFOX names the program, if it is not on the PATH. */
function executable(variable: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  if (!found)
    throw new Error(`no ${names.join(" or ")} on the PATH; install it, or set ${variable}`);
  return found;
}

/**
 * Chromium, unless HEARSAY_TEST_BROWSER is "firefox". A stock Firefox is driven by WebDriver BiDi;
 * Playwright 1.65 and later send it a command (setMediaFeaturesOverride) that Firefox 153 lacks.
 */
export function launch(): Promise<Browser> {
  if (process.env.HEARSAY_TEST_BROWSER === "firefox") {
    return firefox.launch({
      channel: "moz-firefox",
      executablePath: executable("FIREFOX", "firefox-esr"),
      firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
    });
  }
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
  // The shell draws the same pages for less of the processor.
  const executablePath = executable("CHROMIUM", "chromium-headless-shell", "chromium");
  return chromium.launch({ executablePath, args });
}

export interface Visit {
  page: Page;
  /** Console errors, uncaught exceptions and requests to other hosts. */
  faults: string[];
}

/** A decision shows nothing while it is on its way, so the page's requests are counted. */
function countRequests(): void {
  const { fetch } = window;
  const pending = new Set<unknown>();
  Object.assign(window, { pending });
  window.fetch = (...request) => {
    const response = fetch(...request);
    const end = () => pending.delete(response);
    pending.add(response);
    response.then((answer) => answer.clone().arrayBuffer()).then(end, end);
    return response;
  };
}

export async function visit(
  browser: Browser,
  url: string,
  options: BrowserContextOptions = {},
): Promise<Visit> {
  const viewport = { width: 1440, height: 900 };
  const page = await browser.newPage({ viewport, reducedMotion: "reduce", ...options });
  page.setDefaultTimeout(1000 * Number(process.env.HEARSAY_TEST_SECONDS ?? 120));
  const faults: string[] = [];
  page.on("console", (message) => {
    if (message.type() === "error") faults.push(`${message.text()} ${message.location().url}`);
  });
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
  });
  // tsx wraps named functions in a call to __name, and some of them are sent to the page.
  await page.addInitScript("globalThis.__name = (fn) => fn");
  await page.addInitScript(countRequests);
  await page.goto(url);
  await settle(page);
  return { page, faults };
}

/** Waits until nothing is loading or being laid out, for three frames together. */
export async function settle(page: Page): Promise<void> {
  await page.locator("main").waitFor();
  await page.evaluate(async () => {
    const deadline = performance.now() + 240_000;
    for (let calm = 0; calm < 3; calm++) {
      if (performance.now() > deadline) throw new Error("the page is still busy");
      // Preact runs its effects on a timer after the frame.
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const { pending } = window as { pending?: Set<unknown> };
      if (!pending?.size && !document.querySelector('[aria-busy="true"], .loading')) continue;
      calm = -1;
      await new Promise((done) => setTimeout(done, 40));
    }
  });
}
