import type { Path } from "../api/types";
import { pairKey, type Scene } from "../scene/scene";
import type { Subject } from "../state/view";

/** What stands out while the rest fades. Both sets are empty when nothing does. */
export interface Emphasis {
  nodes: ReadonlySet<string>;
  edges: ReadonlySet<string>;
}

export function emphasise(scene: Scene, subject: Subject, path: Path | undefined): Emphasis {
  const chosen = subject.kind === "entities" ? subject.ids : [];
  const keys = new Set(path?.links.map((link) => pairKey(link.subject, link.object)));
  if (subject.kind === "pair") keys.add(pairKey(subject.a, subject.b));
  const ids = new Set(chosen);
  const edges = scene.edges.filter(
    ({ key, source, target, stroke }) =>
      keys.has(key) || (stroke !== "together" && (ids.has(source) || ids.has(target))),
  );
  return {
    edges: new Set(edges.map(({ key }) => key)),
    nodes: new Set([
      ...scene.nodes.map(({ id }) => id).filter((id) => ids.has(id)),
      ...edges.flatMap(({ source, target }) => [source, target]),
    ]),
  };
}
