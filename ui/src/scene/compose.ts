import { group, max } from "d3-array";
import { Lookup } from "../api/lookup";
import type { Entity, Link } from "../api/types";
import { isSymmetric, originsOf, phrase, sentence, stanceOf } from "../words/links";
import { count } from "../words/numbers";
import type { Graph } from "./scene";
import { isDense, isDisputed, pairKey, type Scene, type SceneEdge, type SceneNode } from "./scene";
import { setLabel } from "./text";

const foldPrefix = "folded:";

/** Nearly every pair shares some article, so only those that share most are drawn. */
const mostTogether = 120;

/** The member that a folded community's node is named after; nothing for another node. */
export function foldedMember(nodeId: string): string | undefined {
  return nodeId.startsWith(foldPrefix) ? nodeId.slice(foldPrefix.length) : undefined;
}

function isHub(entity: Pick<Entity, "kind"> | undefined): boolean {
  return entity?.kind === "country" || entity?.kind === "outlet";
}

/** Turns entities and links into nodes, and one edge for each pair of them. */
export function compose(
  graph: Graph,
  folded: string[],
  camps: (SceneNode["camp"] & { members: string[] })[],
): Scene {
  const campOf = new Map(camps.flatMap((camp) => camp.members.map((id) => [id, camp])));
  const communityOf = new Map<string, number>();
  const foldOf = new Map<string, string>();
  const folds: SceneNode[] = [];
  graph.communities.forEach(({ name, members }, community) => {
    for (const id of members) communityOf.set(id, community);
    const member = members.find((id) => folded.includes(id));
    if (!member) return;
    const id = foldPrefix + member;
    for (const other of members) foldOf.set(other, id);
    const label = setLabel(`${name} (${members.length})`, true);
    folds.push({ id, name, shape: "Community", radius: 16, label, hub: false, community });
  });

  const topRank = Math.max(1, max(graph.entities, (entity) => entity.rank) ?? 1);
  const majors = Math.min(6, Math.ceil(graph.entities.length / 8));
  const loners = graph.communities.length > 0 ? -1 : undefined;
  const nodes = graph.entities
    .filter(({ id }) => !foldOf.has(id))
    .map(
      ({ id, name, type, kind, rank }, place): SceneNode => ({
        id,
        name,
        shape: type,
        radius: 3.5 + 11 * (Math.max(0, rank) / topRank) ** 0.6,
        label: setLabel(name, place < majors),
        hub: isHub({ kind }),
        community: communityOf.get(id) ?? loners,
        camp: campOf.get(id),
      }),
    );
  return { nodes: [...folds, ...nodes], edges: edgesOf(graph, foldOf) };
}

function edgesOf(graph: Graph, foldOf: Map<string, string>): SceneEdge[] {
  const lookup = new Lookup(graph);
  const drawnAs = (id: string): string => foldOf.get(id) ?? id;
  const pairs = group(
    graph.links
      .filter((link) => drawnAs(link.subject) !== drawnAs(link.object))
      .sort((a, b) => b.weight - a.weight),
    (link) => pairKey(drawnAs(link.subject), drawnAs(link.object)),
  );
  const claimed = [...pairs].map(([key, links]) =>
    key.includes(foldPrefix)
      ? plainEdge(key, "bundle", count(links.length, "link"))
      : claimEdge(key, links, lookup),
  );
  const together = (graph.together ?? [])
    .filter(({ a, b }) => !pairs.has(pairKey(a, b)) && !foldOf.has(a) && !foldOf.has(b))
    .sort((p, q) => q.documents - p.documents)
    .slice(0, mostTogether)
    .map(({ a, b, documents }) => {
      const names = `${lookup.name(a)} and ${lookup.name(b)}`;
      const words = `No claim: ${names} are mentioned together in ${count(documents, "article")}`;
      return plainEdge(pairKey(a, b), "together", words);
    });
  if (isDense(graph.entities.length, claimed.length)) keepBackbone(claimed);
  const prominence = (edge: SceneEdge): number =>
    Number(isDisputed(edge)) - Number(edge.background);
  return [...claimed.sort((a, b) => prominence(b) - prominence(a)), ...together];
}

/** In a dense view, only the two strongest lines of each node stay in the foreground. */
function keepBackbone(strongestFirst: SceneEdge[]): void {
  const shown = new Map<string, number>();
  for (const edge of strongestFirst.filter(({ background }) => !background)) {
    const ends = [edge.source, edge.target];
    edge.background = !isDisputed(edge) && ends.every((id) => (shown.get(id) ?? 0) >= 2);
    if (!edge.background) for (const id of ends) shown.set(id, (shown.get(id) ?? 0) + 1);
  }
}

function plainEdge(key: string, stroke: "bundle" | "together", words: string): SceneEdge {
  const [source = "", target = ""] = key.split(" ");
  const captions = stroke === "bundle" ? [words] : [];
  const bare = {
    contested: false,
    background: false,
    origins: 1,
    toSource: false,
    toTarget: false,
  };
  return { key, source, target, stroke, captions, sentences: [words], ...bare };
}

/**
 * The line takes the stance of the pair's strongest link that is not a bare denial. Its caption
 * and arrows say no more than the line does: a link of another status is only counted.
 */
function claimEdge(key: string, links: Link[], lookup: Lookup): SceneEdge {
  const asserted = links.filter((link) => link.status !== "denied");
  const drawn = asserted.length > 0 ? asserted : links;
  const lead = drawn.find((link) => link.status === "contested") ?? (drawn[0] as Link);
  const forward = (link: Link): boolean => link.subject === lead.subject;
  const alike = drawn.filter(
    (link) => link !== lead && link.status === lead.status && (forward(link) || isSymmetric(link)),
  );
  const caption = (named: Link[]): string =>
    (lead.status === "denied" ? "denied: " : "") +
    named.map((link) => phrase(link) + (link.former ? " (formerly)" : "")).join(", ") +
    (links.length > named.length ? ` +${links.length - named.length}` : "");
  const wordings = [3, 2, 1].map((most) => caption([lead, ...alike].slice(0, most)));
  const directed = drawn.filter((link) => !isSymmetric(link) && link.status === lead.status);
  return {
    key,
    source: lead.subject,
    target: lead.object,
    stroke: stanceOf(lead),
    contested: lead.status === "contested",
    background:
      lead.denialOrigins === 0 &&
      isHub(lookup.entity(lead.object)) &&
      !isHub(lookup.entity(lead.subject)),
    origins: originsOf(lead),
    toTarget: directed.some(forward),
    toSource: !directed.every(forward),
    captions: [...new Set(wordings)],
    sentences: links.map((link) => sentence(link, lookup)),
  };
}
