import { signal } from "@preact/signals";
import { max, min } from "d3-array";
import { type Selection, select } from "d3-selection";
import { clamp } from "../layout/geometry";
import { amend } from "./navigation";
import type { Zoom } from "./view";
import "d3-transition";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { type Box, boxAround, encloses } from "../layout/geometry";
import type { Point, Size } from "../layout/model";

const restAfterMs = 140;
const margin = 10;

export const canvasSize = signal<Size>({ width: 0, height: 0 });

/** Where the camera is. The world's origin starts at the middle of the canvas. */
export const camera = signal<ZoomTransform>(zoomIdentity);

/** Where the camera last came to rest. */
export const restingCamera = signal<ZoomTransform>(zoomIdentity);

let canvas: Selection<HTMLElement, unknown, null, undefined> | undefined;
let restTimer = 0;

/** Set while the page moves the camera. Only the analyst's own moves become part of the view. */
let placing = false;

function zoomOf(transform: ZoomTransform): Zoom {
  const { width, height } = canvasSize.peek();
  const [x, y] = transform.invert([width / 2, height / 2]);
  return { x: Math.round(x), y: Math.round(y), k: Number(transform.k.toPrecision(4)) };
}

const behaviour = zoom<HTMLElement, unknown>()
  .scaleExtent([0.03, 6])
  .clickDistance(4)
  .filter((event: MouseEvent) => event.type === "wheel" || !(event.shiftKey || event.button))
  .on("zoom", ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
    camera.value = transform;
    clearTimeout(restTimer);
    if (placing) return;
    restTimer = window.setTimeout(() => {
      restingCamera.value = transform;
      amend({ zoom: zoomOf(transform) });
    }, restAfterMs);
  });

export function attachCamera(element: HTMLElement): void {
  canvas = select(element).call(behaviour).on("dblclick.zoom", null);
  place(camera.peek());
}

function place(next: ZoomTransform): void {
  placing = true;
  canvas?.interrupt().call(behaviour.transform, next);
  placing = false;
  camera.value = next;
  restingCamera.value = next;
}

/** Whether the camera is already where a view wants it. */
export function isAt(zoom: Zoom): boolean {
  return JSON.stringify(zoom) === JSON.stringify(zoomOf(restingCamera.peek()));
}

export function look({ x, y, k }: Zoom): void {
  const { width, height } = canvasSize.peek();
  const scale = clamp(k, ...behaviour.scaleExtent());
  place(
    zoomIdentity
      .translate(width / 2, height / 2)
      .scale(scale)
      .translate(-x, -y),
  );
}

/** The part of the canvas that a fresh layout fills. */
export function frame(): Size {
  const { width, height } = canvasSize.peek();
  return { width: Math.max(300, width - 2 * margin), height: Math.max(200, height - 2 * margin) };
}

/** Shows all the boxes, at life size if they fit. */
export function fit(boxes: Box[]): void {
  const left = min(boxes, (box) => box.left) ?? 0;
  const right = max(boxes, (box) => box.right) ?? 0;
  const top = min(boxes, (box) => box.top) ?? 0;
  const bottom = max(boxes, (box) => box.bottom) ?? 0;
  const room = frame();
  const k = Math.min(1, (room.width + 2) / (right - left), (room.height + 2) / (bottom - top));
  look({ x: (left + right) / 2, y: (top + bottom) / 2, k });
}

/** The part of the world that the canvas shows. */
export function visibleWorld(): Box {
  const { width, height } = canvasSize.peek();
  const [left, top] = camera.peek().invert([0, 0]);
  const [right, bottom] = camera.peek().invert([width, height]);
  return { left, top, right, bottom };
}

function glide() {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return canvas?.transition().duration(still ? 0 : 220);
}

export function zoomBy(factor: number): void {
  glide()?.call(behaviour.scaleBy, factor);
}

/** Pans to a point of the world if it is out of sight. */
export function reveal(point: Point): void {
  if (encloses(visibleWorld(), boxAround(point, 8))) return;
  glide()?.call(behaviour.translateTo, point.x, point.y);
}
