import { least } from "d3-array";
import { idsOf } from "../api/lookup";
import { api } from "../api/routes";
import { type Box, boxAround, encloses, overlaps, segmentHitsBox } from "../layout/geometry";
import { useLoad } from "../parts/use-load";
import type { Mark } from "../scene/scene";
import { expand } from "../state/actions";
import { graph } from "../state/graph";
import { view } from "../state/navigation";
import type { Surroundings } from "./captions";

const half = { width: 37, height: 14 };
const turns = [-1, -3, 1, 3, 0, 4, -2, 2].map((eighths) => (eighths * Math.PI) / 4);

/** The place beside a mark that covers least. */
export function roomForMore(
  { x, y, radius }: Mark,
  { words, marks, lines, canvas }: Surroundings,
): Box | undefined {
  const spots = turns.map((turn) => {
    const centre = {
      x: x + (radius + half.width + 4) * Math.cos(turn),
      y: y + (radius + half.height + 10) * Math.sin(turn),
    };
    return boxAround(centre, half.width, half.height);
  });
  return least(
    spots.filter((spot) => encloses(canvas, spot)),
    (spot) =>
      10 * [...words, ...marks].filter((box) => overlaps(box, spot)).length +
      lines.filter(({ from, to }) => segmentHitsBox(from, to, spot)).length,
  );
}

/** Says how many neighbours of the selected node the view leaves out, and brings them. */
export function More({ id, room }: { id: string; room: Box }) {
  const { filter } = view.value;
  const { data } = useLoad(() => api.neighbours(id, filter, { limit: 300 }), [filter]);
  const drawn = new Set(idsOf(graph.value?.entities ?? []));
  const left = data?.entities.filter((entity) => !drawn.has(entity.id)).length;
  if (!left) return null;
  const bring = (event: MouseEvent): void => {
    event.stopPropagation();
    expand(id);
  };
  return (
    <foreignObject x={room.left} y={room.top} width={2 * half.width} height={2 * half.height}>
      <button type="button" class="more" onClick={bring}>
        {left}
        {data?.next && "+"} more
      </button>
    </foreignObject>
  );
}
