import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { group } from "d3-array";
import { layOut } from "../layout/client";
import { type Box, boxAround, encloses, footprint, overlaps } from "../layout/geometry";
import type { Point, Problem, Size } from "../layout/model";
import { compose } from "../scene/compose";
import type { Scene } from "../scene/scene";
import { measure } from "../scene/text";
import { canvasSize, fit, frame, isAt, look, visibleWorld } from "./camera";
import { graph, graphError, request } from "./graph";
import { amend, view } from "./navigation";
import { messageOf } from "./notice";
import { revision } from "./store";
import { placeKey, type View } from "./view";

type Places = ReadonlyMap<string, Point>;

/** The scene on the canvas, with the place of each node by its id. */
export const arrangement = signal<{ scene: Scene; places: Places } | undefined>(undefined);
export const layingOut = signal(false);

/** Whether the canvas does not yet show what the view asks for. */
export const isDrawing = computed(
  () => !graphError.value && (layingOut.value || graph.value?.request !== request.value),
);

const folded = computed(() => view.value.folded.join("."));
const camps = computed(() => view.value.camps);
const scene = computed(
  () => graph.value && compose(graph.value, folded.value.split("."), camps.value),
);
const zoom = computed(() => view.value.zoom);
const storedPlaces = computed(() => view.value.places);
const measured = computed(() => canvasSize.value.width > 0);

/** The frame that the latest fresh layout filled. */
let filled: Size | undefined;

/** The revision of the store that the canvas shows. */
let shownRevision: number | undefined;

/** Gives a place to each node that has none, and leaves the others where they are. */
export function followGraph(): void {
  effect(() => {
    const next = scene.value;
    const stored = storedPlaces.value;
    if (!next || !measured.value || graph.value?.request !== request.value) return;
    const superseded = new AbortController();
    untracked(() => arrange(next, stored, superseded.signal)).catch((error) => {
      if (!superseded.signal.aborted) graphError.value = messageOf(error);
    });
    return () => superseded.abort();
  });
  effect(() => {
    const wanted = zoom.value;
    if (measured.value && !(wanted && isAt(wanted))) untracked(aim);
  });
}

async function arrange(next: Scene, stored: Places, signal: AbortSignal): Promise<void> {
  const current = view.peek();
  const kept = keptPlaces(next, stored, current);
  if (kept.size === next.nodes.length) return show(next, kept, "kept");

  const fresh = [...kept.keys()].every((id) => current.pins.includes(id));
  layingOut.value = true;
  const points = await layOut(pose(next, kept, current, fresh), signal);
  const places = new Map(next.nodes.map(({ id }, i) => [id, points[i] ?? { x: 0, y: 0 }]));
  const keyed = [...places].map(([id, point]): [string, Point] => [placeKey(id), point]);
  const newcomers = [...footprints(next.nodes, places)].filter(([id]) => !kept.has(id));
  // A node that is away keeps its place until a newcomer takes it.
  const vacant = [...stored].filter(([, point]) =>
    newcomers.every(([, room]) => !overlaps(room, boxAround(point, 45, 24))),
  );
  if (fresh) filled = frame();
  batch(() => {
    show(next, places, fresh ? "fresh" : "grown");
    amend({ places: new Map(fresh ? keyed : [...vacant, ...keyed]), arranged: kept.size > 0 });
  });
}

/** Nodes keep their places, unless most of the picture is new and the analyst chose none of it. */
function keptPlaces({ nodes }: Scene, stored: Places, current: View): Map<string, Point> {
  const kept = new Map<string, Point>();
  for (const { id } of nodes) {
    const place = stored.get(placeKey(id));
    if (place) kept.set(id, place);
  }
  const chosen = current.added.length + current.pins.length > 0 || current.zoom;
  return chosen || 2 * kept.size >= nodes.length ? kept : new Map();
}

function pose({ nodes, edges }: Scene, kept: Places, current: View, fresh: boolean): Problem {
  const index = new Map(nodes.map(({ id }, i) => [id, i]));
  return {
    kind: fresh ? current.layout : "force",
    frame: frame(),
    root: index.get(current.root) ?? 0,
    bodies: nodes.map(({ id, radius, label: { width, height } }) => ({
      ...(kept.get(id) ?? { x: 0, y: 0 }),
      fixed: kept.has(id),
      radius,
      label: { width, height },
    })),
    camps: [...group(nodes, ({ camp }) => camp?.name)].flatMap(([name, members]) =>
      name ? [members.map(({ id }) => index.get(id) ?? 0)] : [],
    ),
    ties: edges
      .filter((edge) => edge.stroke !== "together")
      .map((edge) => ({
        source: index.get(edge.source) ?? 0,
        target: index.get(edge.target) ?? 0,
        pull: edge.family === "background" ? 0.55 : edge.contested || edge.origins > 1 ? 1 : 0.8,
        length: measure(edge.captions.at(-1) ?? "", "caption"),
      })),
  };
}

function footprints(nodes: Scene["nodes"], places: Places): Map<string, Box> {
  const rooms = new Map<string, Box>();
  for (const { id, radius, label } of nodes) {
    const place = places.get(id);
    if (place) rooms.set(id, footprint({ ...place, radius, label }));
  }
  return rooms;
}

/**
 * The camera moves only for a new picture, or to show a node that the analyst asked for and that
 * would land out of sight. Articles that arrive never move it.
 */
function show(next: Scene, places: Places, how: "kept" | "grown" | "fresh"): void {
  const before = arrangement.peek()?.places;
  const taken = new Set([...(before?.values() ?? [])].map(({ x, y }) => `${x} ${y}`));
  const visible = visibleWorld();
  const moved = [...footprints(next.nodes, places)].filter(
    ([id]) => !taken.has(`${places.get(id)?.x} ${places.get(id)?.y}`),
  );
  const asked = shownRevision === revision.peek();
  const unseen = asked && moved.some(([, room]) => !encloses(visible, room));
  shownRevision = revision.peek();
  batch(() => {
    arrangement.value = { scene: next, places };
    layingOut.value = false;
    if (!before || (how === "kept" && (unseen || moved.length === places.size))) aim();
    else if (how === "fresh" || (how === "grown" && unseen)) fitAll();
  });
}

/** Points the camera as the view says. */
function aim(): void {
  const [wanted, shown] = [view.peek().zoom, arrangement.peek()];
  if (wanted) look(wanted);
  else if (shown?.places.size) fit([...footprints(shown.scene.nodes, shown.places).values()]);
}

export function fitAll(): void {
  if (view.peek().zoom) amend({ zoom: undefined });
  aim();
}

/** A view that nobody has arranged is laid out again if the canvas no longer suits it. */
export function resize(size: Size): void {
  canvasSize.value = size;
  const { width, height } = frame();
  const ratios = filled ? [width / filled.width, height / filled.height] : [];
  if (!view.peek().arranged && ratios.some((ratio) => ratio < 0.995 || ratio > 1.3)) {
    amend({ places: new Map() });
  }
  aim();
}

/** The places of the entities on the graph, as the API takes them. */
export function positions(): Record<string, [number, number]> {
  const places = arrangement.peek()?.places;
  return Object.fromEntries(
    (graph.peek()?.entities ?? []).flatMap(({ id }) => {
      const place = places?.get(id);
      return place ? [[id, [place.x, place.y]]] : [];
    }),
  );
}
