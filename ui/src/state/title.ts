import { isFiltered } from "../api/filter";
import { graph } from "./graph";
import { view } from "./navigation";

export function viewTitle(): string {
  const { title, overview, root, filter } = view.value;
  if (title) return title;
  const centre = graph.value?.entities.find(({ id }) => id === root);
  if (overview === 0) return centre ? `Around ${centre.name}` : "Who is linked to whom";
  return graph.value?.articles || `Who did what${isFiltered(filter) ? ", filtered" : ""}`;
}
