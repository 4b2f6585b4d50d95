/** Pans and zooms a view of 2,000 nodes and 5,000 edges, and fails under 30 frames a second. */
import type { Browser, Page } from "playwright-core";
import { archive } from "../test/rig/archive";
import { launch, settle, visit } from "../test/rig/browser";
import { Server } from "../test/rig/server";

const target = { nodes: 2000, edges: 5000, framesPerSecond: 30, longestWaitMs: 200 };

/** Sends one pointer event a frame for three seconds, and times the frames. */
function gesture(
  page: Page,
  kind: "pan" | "zoom",
): Promise<{ rate: number; frames: number; moved: number }> {
  return page.evaluate(async (kind) => {
    const canvas = document.querySelector(".canvas") as HTMLElement;
    const sheet = canvas.firstElementChild as HTMLElement;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const at = (x: number, y: number) => ({
      clientX: left + x,
      clientY: top + y,
      bubbles: true,
      view: window,
    });
    const seen = new Set<string>();
    if (kind === "pan") canvas.dispatchEvent(new MouseEvent("mousedown", at(2, 2)));
    const start = performance.now();
    let frames = 0;
    for (let time = 0; time < 3000; time = performance.now() - start, frames++) {
      const swing = Math.sin(time / 250);
      canvas.dispatchEvent(
        kind === "pan"
          ? new MouseEvent("mousemove", at(200 * swing, time / 30))
          : new WheelEvent("wheel", {
              ...at(width / 2, height / 2),
              deltaY: -15 * swing - 1,
              cancelable: true,
            }),
      );
      await new Promise(requestAnimationFrame);
      seen.add(sheet.style.transform);
    }
    const rate = (1000 * frames) / (performance.now() - start);
    if (kind === "pan") canvas.dispatchEvent(new MouseEvent("mouseup", at(2, 2)));
    return { rate, frames, moved: seen.size / frames };
  }, kind);
}

/** Asks for the large view, and times the longest pause of the main thread while it is laid out. */
function layOut(
  page: Page,
  nodes: number,
): Promise<{ total: number; longest: number; drawing: number }> {
  return page.evaluate(async (nodes) => {
    const tick = () => new Promise((resolve) => setTimeout(resolve));
    const isLayingOut = () => document.querySelector(".stage-busy")?.textContent === "Laying out…";
    location.hash = `overview=${nodes}&lines=20000&background=true`;
    while (!isLayingOut()) await tick();
    const start = performance.now();
    const pauses: number[] = [];
    while (isLayingOut()) {
      const before = performance.now();
      await tick();
      pauses.push(performance.now() - before);
    }
    const drawing = pauses.pop() ?? 0;
    return { total: performance.now() - start, longest: Math.max(...pauses), drawing };
  }, nodes);
}

/** The milliseconds of CPU that all of the browser's processes have used. A busy machine does not change it. */
async function processorTime(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return 1000 * processInfo.reduce((total, { cpuTime }) => total + cpuTime, 0);
}

const server = await Server.of(
  archive({ articles: 700, entities: 2100, claimsEach: 8, skew: 1.2 }),
);
const browser = await launch();
try {
  const { page } = await visit(browser, server.url);
  const layout = await layOut(page, target.nodes);
  await settle(page);
  const count = (selector: string): Promise<number> =>
    page
      .locator(selector)
      .evaluateAll(
        (paths) => paths.flatMap((path) => path.getAttribute("d")?.match(/M/g) ?? []).length,
      );
  const [nodes, edges] = [await count(".canvas .mark"), await count(".canvas .shaft")];
  console.log(`view    ${nodes} nodes, ${edges} edges`);
  console.log(
    `layout  ${Math.round(layout.total)} ms; input waits at most ${Math.round(layout.longest)} ms`,
  );
  console.log(`drawing ${Math.round(layout.drawing)} ms`);
  let met =
    nodes >= target.nodes && edges >= target.edges && layout.longest <= target.longestWaitMs;
  for (const kind of ["pan", "zoom"] as const) {
    await page.waitForTimeout(2000);
    const before = await processorTime(browser);
    const { rate, frames, moved } = await gesture(page, kind);
    const cost = ((await processorTime(browser)) - before) / frames;
    console.log(
      `${kind.padEnd(7)} ${rate.toFixed(0)} frames a second; ${cost.toFixed(0)} ms of CPU a frame`,
    );
    met &&= rate >= target.framesPerSecond && moved > 0.9;
  }
  if (!met) console.error(`missed the target: ${JSON.stringify(target)}`);
  process.exitCode = met ? 0 : 1;
} finally {
  await Promise.all([browser.close(), server.close()]);
}
