import { group, sum } from "d3-array";
import type { Lookup } from "../api/lookup";
import type { Entity, PictureLine } from "../api/types";
import { item } from "../layout/model";
import { isSymmetric, sentence, stanceOf } from "../words/links";
import { listNotes } from "../words/lists";
import { count } from "../words/numbers";
import type { Graph } from "./scene";
import { isDisputed, pairKey, type Scene, type SceneEdge, type SceneNode } from "./scene";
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
    folds.push({
      id,
      name,
      shape: "Community",
      radius: 16,
      label,
      hub: false,
      notes: [],
      community,
    });
  });

  const majors = Math.min(5, Math.ceil(graph.nodes.length / 8));
  const loners = graph.communities.length > 0 ? -1 : undefined;
  const nodes = graph.nodes.flatMap(
    ({ id, weight, caption = "", standing = "", harmed, parts = [] }, place): SceneNode[] => {
      const entity = graph.lookup.entity(id);
      if (!entity || foldOf.has(id)) return [];
      const [part, ...others] = parts.map((other) => graph.lookup.name(other));
      const whole = part && `with ${part}${others.length > 0 ? ` and ${others.length} more` : ""}`;
      const notes = { caption: whole || caption, standing };
      return [
        {
          id,
          name: entity.name,
          shape: entity.type,
          radius: 4 + 10 * weight ** 0.7,
          label: setLabel(entity.name, place < majors, { ...notes, harmed }),
          hub: isHub(entity),
          notes: [...Object.values(notes), ...listNotes(entity)].filter(Boolean),
          listed: entity.records ? "sure" : entity.matches && "possible",
          community: communityOf.get(id) ?? loners,
          camp: campOf.get(id),
        },
      ];
    },
  );
  return { nodes: [...folds, ...nodes], edges: edgesOf(graph, foldOf) };
}

function edgesOf({ lines, lookup, together }: Graph, foldOf: Map<string, string>): SceneEdge[] {
  const drawnAs = (id: string): string => foldOf.get(id) ?? id;
  const pairs = group(
    lines.filter(({ subject, object }) => drawnAs(subject) !== drawnAs(object)),
    ({ subject, object }) => pairKey(drawnAs(subject), drawnAs(object)),
  );
  const claimed = [...pairs].map(([key, bundled]) =>
    key.includes(foldPrefix)
      ? plainEdge(
          key,
          "bundle",
          count(
            sum(bundled, ({ links }) => links.length),
            "link",
          ),
        )
      : claimEdge(key, item(bundled, 0), lookup),
  );
  const unclaimed = together
    .filter(({ a, b }) => !pairs.has(pairKey(a, b)) && !foldOf.has(a) && !foldOf.has(b))
    .sort((p, q) => q.documents - p.documents)
    .slice(0, mostTogether)
    .map(({ a, b, documents }) => {
      const names = `${lookup.name(a)} and ${lookup.name(b)}`;
      const words = `No claim: ${names} are mentioned together in ${count(documents, "article")}`;
      return plainEdge(pairKey(a, b), "together", words);
    });
  return [...claimed.sort((a, b) => Number(isDisputed(b)) - Number(isDisputed(a))), ...unclaimed];
}

function plainEdge(key: string, stroke: "bundle" | "together", words: string): SceneEdge {
  const [source = "", target = ""] = key.split(" ");
  const captions = stroke === "bundle" ? [words] : [];
  const bare = { contested: false, origins: 1, directed: false };
  return {
    key,
    source,
    target,
    stroke,
    family: "background",
    captions,
    sentences: [words],
    ...bare,
  };
}

/** A line is drawn as its first link. The others are counted, and listed on pointing. */
function claimEdge(key: string, line: PictureLine, lookup: Lookup): SceneEdge {
  const links = line.links.flatMap((id) => lookup.link(id) ?? []);
  const lead = item(links, 0);
  const others = links.length > 1 ? ` +${links.length - 1}` : "";
  const figure = lead.amounts?.length === 1 && !lead.matters ? lead.words.details : undefined;
  const captions = [figure && `${line.label}, ${figure}${others}`, line.label + others, line.label];
  return {
    key,
    source: line.subject,
    target: line.object,
    stroke: stanceOf(lead),
    contested: line.status === "contested",
    family: line.family,
    origins: line.origins,
    directed: !isSymmetric(lead),
    captions: [...new Set(captions)].filter((caption) => caption !== undefined),
    sentences: links.map((link) => sentence(link, lookup)),
  };
}
