import type { ZoomTransform } from "d3-zoom";
import { type Box, boxAround, clamp, overlaps, segmentHitsBox } from "../layout/geometry";
import type { Point } from "../layout/model";
import type { Line, Mark, Scene } from "../scene/scene";

/** Labels shrink this far with the picture, so that a view a little too large keeps them all. */
const smallestText = 0.82;

/** The marks and lines that reach into an area of the screen. */
export function project(
  scene: Scene,
  places: ReadonlyMap<string, Point>,
  camera: ZoomTransform,
  area: Box,
): { marks: Mark[]; lines: Line[] } {
  const textScale = clamp(camera.k, smallestText, 1);
  const scale = clamp(textScale * (camera.k / textScale) ** 0.6, 0.3, 1.3);
  const marks = new Map<string, Mark>();
  for (const node of scene.nodes) {
    const place = places.get(node.id);
    if (!place) continue;
    const [x, y] = camera.apply([place.x, place.y]);
    marks.set(node.id, { node, x, y, textScale, radius: Math.max(2, node.radius * scale) });
  }
  return {
    marks: [...marks.values()].filter((mark) => overlaps(area, boxAround(mark, mark.radius))),
    lines: scene.edges.flatMap((edge) => {
      const from = marks.get(edge.source);
      const to = marks.get(edge.target);
      return from && to && segmentHitsBox(from, to, area) ? [{ edge, from, to }] : [];
    }),
  };
}
