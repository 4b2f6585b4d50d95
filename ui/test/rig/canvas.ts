import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import type { Analyst } from "./analyst";
import { settle } from "./browser";

export async function centre(analyst: Analyst, name: string): Promise<[number, number]> {
  const box = await analyst.node(name).locator(".mark").boundingBox();
  assert.ok(box, `${name} is on the screen`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

export function places(page: Page): Promise<Record<string, string>> {
  return page
    .locator(".node")
    .evaluateAll((all) =>
      Object.fromEntries(all.map((n) => [n.ariaLabel, n.getAttribute("transform")])),
    );
}

export async function drag(page: Page, [x, y]: number[], [dx, dy]: number[]): Promise<void> {
  await page.mouse.move(x ?? 0, y ?? 0);
  await page.mouse.down();
  await page.mouse.move((x ?? 0) + (dx ?? 0), (y ?? 0) + (dy ?? 0), { steps: 3 });
  await page.mouse.up();
  await settle(page);
}

/** Each line that runs through a node that is not its end. */
export function piercings(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const nodes = [...document.querySelectorAll<SVGGElement>(".canvas .node")].map((node) => {
      const { e: x, f: y } = node.transform.baseVal.getItem(0).matrix;
      const radius = (node.querySelector<SVGPathElement>(".mark")?.getBBox().width ?? 0) / 2;
      return { x, y, radius, id: node.dataset.node ?? "", name: node.ariaLabel };
    });
    return [...document.querySelectorAll<SVGGElement>(".canvas .edge")].flatMap((edge) => {
      const shaft = edge.querySelector(".shaft") as SVGPathElement;
      const points = Array.from({ length: shaft.getTotalLength() / 2 }, (_, i) =>
        shaft.getPointAtLength(2 * i),
      );
      return nodes
        .filter(({ id }) => !edge.dataset.edge?.includes(id))
        .filter(({ x, y, radius }) => points.some((p) => Math.hypot(p.x - x, p.y - y) <= radius))
        .map(({ name }) => `“${edge.ariaLabel}” runs through ${name}`);
    });
  });
}
