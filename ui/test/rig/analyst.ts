import assert from "node:assert/strict";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { settle, visit } from "./browser";

export type Hands = "mouse" | "keyboard";

const mostTabs = 300;

/** Works the page as a person would, by mouse or by keyboard alone, and counts the actions. */
export class Analyst {
  actions = 0;
  readonly panel: Locator;
  readonly dialog: Locator;

  constructor(
    readonly page: Page,
    private readonly hands: Hands,
    private readonly faults: string[],
  ) {
    this.panel = page.getByRole("complementary", { name: "Evidence" });
    this.dialog = page.getByRole("dialog");
  }

  /** Types a name in the search box, or in the dialog that is open, and takes the best match. */
  async type(name: string): Promise<void> {
    this.actions++;
    if (await this.dialog.isVisible()) await this.dialog.locator("input:focus").waitFor();
    else if (this.hands === "keyboard") await this.page.keyboard.press("/");
    else await this.page.getByRole("combobox", { name: "Search" }).click();
    await this.page.keyboard.insertText(name);
    await this.page.getByRole("listbox").getByRole("option", { selected: true }).waitFor();
    await this.page.keyboard.press("Enter");
    await settle(this.page);
  }

  async activate(control: Locator): Promise<void> {
    this.actions++;
    if (this.hands === "mouse") await control.click();
    else {
      await this.tabTo(control);
      await this.page.keyboard.press("Enter");
    }
    await settle(this.page);
  }

  press(name: string | RegExp, within: Locator | Page = this.page): Promise<void> {
    return this.activate(within.getByRole("button", { name, exact: true }).first());
  }

  follow(name: string | RegExp, within: Locator | Page = this.page): Promise<void> {
    return this.activate(within.getByRole("link", { name, exact: true }).first());
  }

  /** Goes to a page, which may be one of those under "More". */
  async open(name: string): Promise<void> {
    const pages = this.page.getByRole("navigation", { name: "Pages" });
    const tab = new RegExp(`^${name}( [\\d,]+)?$`);
    if (!(await pages.getByRole("link", { name: tab }).count())) {
      await this.activate(pages.getByRole("button"));
    }
    await this.follow(tab, pages);
  }

  /** Chooses from the "More" menu of the entity in the panel. */
  async more(item: string): Promise<void> {
    await this.press("More", this.panel);
    await this.press(item);
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await settle(this.page);
  }

  /** The rows of the page's table, each as one line of words. */
  async rows(): Promise<string[]> {
    const rows = await this.page.locator(".page tbody tr").allInnerTexts();
    return rows.map((row) => row.replace(/\s+/g, " ").trim());
  }

  async key(key: string): Promise<void> {
    this.actions++;
    await this.page.keyboard.press(key);
    await settle(this.page);
  }

  /** The browser logs a request that the server refuses. This takes the one that a test provoked. */
  acceptRefusal(): void {
    const others = this.faults.filter((fault) => !/status of 4\d\d/.test(fault));
    this.faults.splice(0, Infinity, ...others);
  }

  node(name: string): Locator {
    return this.page.locator(".canvas").getByRole("button", { name: `${name}, ` });
  }

  /** The names on the graph. */
  async drawn(): Promise<string[]> {
    const labels = await this.page
      .locator(".node")
      .evaluateAll((all) => all.map((n) => n.ariaLabel ?? ""));
    return labels.map((label) => label.replace(/, \w+(, pinned)?$/, "")).sort();
  }

  /** Each edge on the graph, in words. */
  edges(): Promise<string[]> {
    return this.page
      .locator(".canvas .edge")
      .evaluateAll((all) => all.map((e) => e.ariaLabel ?? ""));
  }

  private async tabTo(control: Locator): Promise<void> {
    const element = await control.elementHandle();
    for (let presses = 0; presses < mostTabs; presses++) {
      const key = await element?.evaluate((target) => {
        const focused = document.activeElement ?? document.body;
        if (focused === target) return "";
        const behind = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
        return behind ? "Shift+Tab" : "Tab";
      });
      if (!key) return;
      await this.page.keyboard.press(key);
    }
    assert.fail(`Tab does not reach ${control}`);
  }
}

/** Opens the page for some work, and fails if it logs an error or calls another host. */
export async function work(
  browser: Browser,
  url: string,
  job: (analyst: Analyst) => Promise<void>,
  { hands = "mouse", ...options }: BrowserContextOptions & { hands?: Hands } = {},
): Promise<void> {
  const { page, faults } = await visit(browser, url, options);
  try {
    await job(new Analyst(page, hands, faults));
    assert.deepEqual(faults, []);
  } catch (error) {
    const path = join(tmpdir(), `hearsay-failure-${process.pid}-${Date.now()}.png`);
    await page.screenshot({ path }).then(() => console.error(`The screen: ${path}`), console.error);
    throw error;
  } finally {
    await page.close();
  }
}
