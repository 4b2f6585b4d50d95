import { idsOf } from "../api/lookup";
import { api } from "../api/routes";
import { useLoad } from "../parts/use-load";
import { expand } from "../state/actions";
import { arrangement } from "../state/arrangement";
import { graph } from "../state/graph";
import { view } from "../state/navigation";
import { selectedIds } from "../state/view";
import { camera } from "./camera";

export function MoreButton() {
  const [id, other] = selectedIds(view.value);
  return id && !other && arrangement.value?.places.has(id) ? <More key={id} id={id} /> : null;
}

/** Says how many neighbours of the selected node the view leaves out, and brings them. */
function More({ id }: { id: string }) {
  const { filter } = view.value;
  const { data } = useLoad(() => api.neighbours(id, filter, { limit: 300 }), [filter]);
  const place = arrangement.value?.places.get(id);
  const drawn = new Set(idsOf(graph.value?.entities ?? []));
  const left = data?.entities.filter((entity) => !drawn.has(entity.id)).length;
  if (!left || !place) return null;
  const [x, y] = camera.value.apply([place.x, place.y]);
  const style = { left: `min(${x + 16}px, 100% - 80px)`, top: `${y - 34}px` };
  return (
    <button type="button" class="more" style={style} onClick={() => expand(id)}>
      {left}
      {data?.next && "+"} more
    </button>
  );
}
