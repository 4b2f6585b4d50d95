import assert from "node:assert/strict";
import type { Page } from "playwright-core";

/** Measures the graph's text as the browser drew it. */
export async function assertLegible(page: Page): Promise<void> {
  const { nodes, labels, faults } = await page.evaluate(() => {
    const canvas = document.querySelector(".canvas")?.getBoundingClientRect() ?? new DOMRect();
    const texts = [...document.querySelectorAll(".canvas text")].map((text) => ({
      words: text.textContent,
      box: text.getBoundingClientRect(),
    }));
    const faults = texts.flatMap(({ words, box: a }, i) => {
      const inside =
        a.left >= canvas.left &&
        a.right <= canvas.right &&
        a.top >= canvas.top &&
        a.bottom <= canvas.bottom;
      const covered = texts
        .slice(0, i)
        .filter(
          ({ box: b }) =>
            a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
        )
        .map((other) => `“${words}” overlaps “${other.words}”`);
      return inside ? covered : [...covered, `“${words}” leaves the canvas`];
    });
    const count = (selector: string): number => document.querySelectorAll(selector).length;
    return { nodes: count(".canvas .node"), labels: count(".canvas .label"), faults };
  });
  assert.deepEqual(faults, []);
  assert.ok(nodes >= 15 && nodes <= 40, `the first screen has ${nodes} entities`);
  assert.equal(labels, nodes, "every entity is labelled");
  assert.match(
    await page.locator(".headline p").innerText(),
    new RegExp(`^${nodes} of [\\d,]+ entities`),
  );
}

export const screens = [
  { width: 1024, height: 700 },
  { width: 1440, height: 900 },
  { width: 1920, height: 1080 },
];
