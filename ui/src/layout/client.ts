import type { Point, Problem } from "./model";

let idle: Worker | undefined;

/** Solves a layout off the main thread, so that the page keeps answering. */
export function layOut(problem: Problem, signal: AbortSignal): Promise<Point[]> {
  const worker = idle ?? new Worker("layout.js");
  idle = undefined;
  return new Promise((resolve, reject) => {
    const abandon = (): void => {
      worker.terminate();
      reject(signal.reason);
    };
    signal.addEventListener("abort", abandon);
    worker.onerror = (event) => reject(new Error(`The layout failed: ${event.message}`));
    worker.onmessage = (event: MessageEvent<Point[]>) => {
      signal.removeEventListener("abort", abandon);
      idle = worker;
      resolve(event.data);
    };
    worker.postMessage(problem);
  });
}
