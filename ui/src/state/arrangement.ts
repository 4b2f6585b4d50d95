import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { canvasSize, fit, frame, visibleWorld } from "../graph/camera";
import { compose } from "../graph/compose";
import { isCrowd, type Scene } from "../graph/scene";
import { layOut } from "../layout/client";
import { type Box, encloses, footprint, overlaps } from "../layout/geometry";
import type { Point, Problem, Size } from "../layout/model";
import { graph, graphError, request } from "./graph";
import { amend, view } from "./navigation";
import { messageOf } from "./notice";
import { placeKey, type View } from "./view";

type Places = ReadonlyMap<string, Point>;

/** The scene on the canvas, with the place of each node by its id. */
export const arrangement = signal<{ scene: Scene; places: Places } | undefined>(undefined);
export const layingOut = signal(false);

const folded = computed(() => view.value.folded.join("."));
const scene = computed(() => graph.value && compose(graph.value, folded.value.split(".")));
const storedPlaces = computed(() => view.value.places);
const measured = computed(() => canvasSize.value.width > 0);

/** The frame that the latest fresh layout filled. */
let filled: Size | undefined;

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
}

async function arrange(next: Scene, stored: Places, signal: AbortSignal): Promise<void> {
  const kept = keptPlaces(next, stored);
  if (kept.size === next.nodes.length) return show(next, kept, false);

  const current = view.peek();
  const fresh = [...kept.keys()].every((id) => current.pins.includes(id));
  layingOut.value = true;
  const points = await layOut(pose(next, kept, current, fresh), signal);
  const places = new Map(next.nodes.map(({ id }, i) => [id, points[i] ?? { x: 0, y: 0 }]));
  const keyed = [...places].map(([id, point]): [string, Point] => [placeKey(id), point]);
  if (fresh) filled = frame();
  batch(() => {
    show(next, places, fresh);
    amend({ places: new Map(fresh ? keyed : [...stored, ...keyed]), arranged: kept.size > 0 });
  });
}

/** A node that comes back gets its old place, unless another has taken it meanwhile. */
function keptPlaces({ nodes, edges }: Scene, stored: Places): Map<string, Point> {
  const kept = new Map<string, Point>();
  for (const { id } of nodes) {
    const place = stored.get(placeKey(id));
    if (place) kept.set(id, place);
  }
  if (isCrowd(nodes.length, edges.length)) return kept;
  const before = arrangement.peek()?.places;
  const rooms = [...footprints(nodes, kept)];
  const staying = rooms.filter(([id]) => before?.has(id));
  for (const [id, room] of rooms) {
    if (!before?.has(id) && staying.some(([, other]) => overlaps(room, other))) kept.delete(id);
  }
  return kept;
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
    ties: edges
      .filter((edge) => edge.stroke !== "together")
      .map((edge) => ({
        source: index.get(edge.source) ?? 0,
        target: index.get(edge.target) ?? 0,
        pull: edge.background ? 0.45 : edge.contested || edge.origins > 1 ? 1 : 0.8,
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

/** The camera moves only for a new picture, or to show a node that would land out of sight. */
function show(next: Scene, places: Places, fresh: boolean): void {
  const before = arrangement.peek()?.places;
  const visible = visibleWorld();
  const moved = [...footprints(next.nodes, places)].filter(([id]) => {
    const [was, is] = [before?.get(id), places.get(id)];
    return was?.x !== is?.x || was?.y !== is?.y;
  });
  const unseen = moved.some(([, room]) => !encloses(visible, room));
  batch(() => {
    arrangement.value = { scene: next, places };
    layingOut.value = false;
    if (fresh || unseen || moved.length === places.size) fitAll();
  });
}

export function fitAll(): void {
  const shown = arrangement.peek();
  if (shown?.places.size) fit([...footprints(shown.scene.nodes, shown.places).values()]);
}

/** A view that nobody has arranged is laid out again if the canvas no longer suits it. */
export function resize(size: Size): void {
  canvasSize.value = size;
  const { width, height } = frame();
  const ratios = filled ? [width / filled.width, height / filled.height] : [];
  if (!view.peek().arranged && ratios.some((ratio) => ratio < 0.995 || ratio > 1.3)) {
    amend({ places: new Map() });
  }
  fitAll();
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
