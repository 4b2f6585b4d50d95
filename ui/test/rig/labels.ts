import assert from "node:assert/strict";
import type { Page } from "playwright-core";

/** Measures the graph's text as the browser drew it. */
export async function assertLegible(page: Page): Promise<void> {
  const { nodes, labels, faults } = await page.evaluate(() => {
    const canvas = document.querySelector(".canvas")?.getBoundingClientRect() ?? new DOMRect();
    const texts = [...document.querySelectorAll(".canvas .label")].map((text) => ({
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
    // A verb lies at a slant, so it is measured letter by letter.
    const letters = [...document.querySelectorAll<SVGTextElement>(".canvas .caption")].flatMap(
      (text) =>
        Array.from({ length: text.getNumberOfChars() }, (_, i) => {
          const { x, y, width, height } = text.getExtentOfChar(i);
          const middle = new DOMPoint(x + width / 2, y + height / 2);
          return { text, at: middle.matrixTransform(text.getScreenCTM() ?? undefined) };
        }),
    );
    for (const { text, at } of letters) {
      const covered = [
        texts.find(
          ({ box }) => at.x > box.left && at.x < box.right && at.y > box.top && at.y < box.bottom,
        )?.words,
        letters.find(
          (other) => other.text !== text && Math.hypot(other.at.x - at.x, other.at.y - at.y) < 6,
        )?.text.textContent,
      ];
      for (const words of covered)
        if (words) faults.push(`“${text.textContent}” overlaps “${words}”`);
    }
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
