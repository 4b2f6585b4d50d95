import { signal } from "@preact/signals";
import { type D3DragEvent, drag } from "d3-drag";
import { select } from "d3-selection";
import { type Box, boxAround, distance, encloses } from "../layout/geometry";
import type { Point } from "../layout/model";
import { entities } from "../state/actions";
import { arrangement } from "../state/arrangement";
import { camera } from "../state/camera";
import { change, go, view } from "../state/navigation";
import { placeKey, selectedIds } from "../state/view";
import { drawn, hovered, targetOf } from "./pointer";

const slack = 4;

/** The rectangle that a drag with Shift is selecting. */
export const marquee = signal<Box | undefined>(undefined);

/** Where a drag began, and the nodes that it carries. A drag that carries none selects. */
interface Grip extends Point {
  carried: Map<string, Point>;
  moved: boolean;
}

type DragEvent = D3DragEvent<HTMLElement, unknown, Grip>;

/** Attach this before the camera, which pans with any drag that this one leaves. */
export function attachDrag(canvas: HTMLElement): void {
  const behaviour = drag<HTMLElement, unknown, Grip | undefined>()
    .container(canvas)
    .clickDistance(slack)
    .subject((event: DragEvent) => grip(event, canvas))
    .on("drag", (event: DragEvent) => {
      const { subject } = event;
      subject.moved ||= distance(subject, event) > slack;
      if (!subject.moved) return;
      hovered.value = undefined;
      if (subject.carried.size === 0) marquee.value = spanned(subject, event);
      else carry(subject.carried, { x: event.x - subject.x, y: event.y - subject.y });
    })
    .on("end", ({ subject }: DragEvent) => {
      if (!subject.moved) return;
      if (subject.carried.size === 0) selectMarquee();
      else drop([...subject.carried.keys()]);
    });
  select(canvas).call(behaviour);
}

function grip({ x, y, sourceEvent }: DragEvent, canvas: Element): Grip | undefined {
  if (sourceEvent.shiftKey) return { x, y, carried: new Map(), moved: false };
  const target = targetOf(sourceEvent.touches?.[0] ?? sourceEvent, canvas);
  if (!target || !("mark" in target)) return undefined;
  const { id } = target.mark.node;
  const selected = selectedIds(view.peek());
  return { x, y, carried: placesOf(selected.includes(id) ? selected : [id]), moved: false };
}

function placesOf(ids: string[]): Map<string, Point> {
  return new Map([...(arrangement.peek()?.places ?? [])].filter(([id]) => ids.includes(id)));
}

function carry(from: Map<string, Point>, by: Point): void {
  const shown = arrangement.peek();
  if (!shown) return;
  const { k } = camera.peek();
  const places = new Map(shown.places);
  for (const [id, { x, y }] of from) {
    places.set(id, { x: Math.round(x + by.x / k), y: Math.round(y + by.y / k) });
  }
  arrangement.value = { ...shown, places };
}

function drop(ids: string[]): void {
  const places = new Map(view.peek().places);
  for (const [id, place] of placesOf(ids)) places.set(placeKey(id), place);
  const pins = [...new Set([...view.peek().pins, ...ids])];
  change("Move and pin", { places, pins, arranged: true });
}

/** Moves a node as a short drag would. */
export function nudge(id: string, by: Point): void {
  carry(placesOf([id]), by);
  drop([id]);
}

function spanned(a: Point, b: Point): Box {
  const centre = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  return boxAround(centre, Math.abs(a.x - b.x) / 2, Math.abs(a.y - b.y) / 2);
}

function selectMarquee(): void {
  const box = marquee.peek();
  marquee.value = undefined;
  const inside = drawn.marks
    .filter((mark) => box && mark.node.shape !== "Community" && encloses(box, boxAround(mark, 0)))
    .map(({ node }) => node.id);
  go({ subject: entities([...new Set([...selectedIds(view.peek()), ...inside])]) });
}
