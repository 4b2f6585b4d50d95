import { idsOf, Lookup, otherEnd } from "../api/lookup";
import { api } from "../api/routes";
import type { Subgraph } from "../api/types";
import { StatusBadge } from "../parts/glyphs";
import { EntityName, LinkName } from "../parts/links";
import { Loaded } from "../parts/loaded";
import { useLoad } from "../parts/use-load";
import { absent, add, entities, hide, showOnly, togglePinned } from "../state/actions";
import { decide } from "../state/decide";
import { go, view } from "../state/navigation";
import { info } from "../state/store";
import { count } from "../words/numbers";
import { showPath } from "./entity-actions";

/** The most entities whose shared neighbours the API will find. */
const mostCompared = 100;

export function SelectionPanel({ ids }: { ids: string[] }) {
  const { filter, pins } = view.value;
  const chosen = useLoad(() => api.among(ids, filter), [ids, filter]);
  const shared = useLoad(() => api.shared(ids.slice(0, mostCompared), filter), [ids, filter]);
  const members = chosen.data?.entities.toSorted((a, b) => b.rank - a.rank) ?? [];
  const [from = "", to = "", third] = ids;
  const merge = async (): Promise<void> => {
    const survivorFirst = idsOf(members);
    const merged = await decide({ kind: "merge", entities: survivorFirst });
    if (merged) go({ subject: entities(survivorFirst.slice(0, 1)) });
  };
  const actions = [
    ["Find paths", !third && (() => showPath(from, to))],
    ["Show only these", () => showOnly("Show only the selection", ids)],
    [ids.every((id) => pins.includes(id)) ? "Unpin" : "Pin", () => togglePinned(ids)],
    ["Hide", () => hide(ids)],
    ["Merge", !info.readOnly && merge],
    [
      "Not the same",
      !info.readOnly && !third && (() => decide({ kind: "not-same", entities: ids })),
    ],
  ] as const;
  return (
    <>
      <header>
        <p class="kicker">Selection</p>
        <h2>{count(ids.length, "entity")}</h2>
        <p class="ends">
          {members.slice(0, mostCompared).map((entity) => (
            <EntityName key={entity.id} entity={entity} />
          ))}
        </p>
        <div class="actions">
          {actions.map(
            ([label, act]) =>
              act && (
                <button key={label} type="button" onClick={act}>
                  {label}
                </button>
              ),
          )}
        </div>
      </header>
      <h3 class="rule">Links among them</h3>
      <Loaded load={chosen}>
        {(found) => <Links links={found.links} lookup={new Lookup(found)} />}
      </Loaded>
      <Loaded load={shared}>{(found) => <Shared ids={ids} found={found} />}</Loaded>
    </>
  );
}

function Links({ links, lookup }: { links: Subgraph["links"]; lookup: Lookup }) {
  if (links.length === 0) return <p class="empty">No article claims a link among them.</p>;
  return (
    <ul class="link-list">
      {links.map((link) => (
        <li key={link.id}>
          <LinkName link={link} lookup={lookup} />
          <StatusBadge link={link} />
        </li>
      ))}
    </ul>
  );
}

function Shared({ ids, found }: { ids: string[]; found: Subgraph }) {
  const lookup = new Lookup(found);
  const neighbours = found.entities.filter(({ id }) => !ids.includes(id));
  const missing = absent(idsOf(neighbours));
  return (
    <section aria-label="Shared neighbours">
      <h3 class="rule">
        Shared neighbours
        {missing.length > 0 && (
          <button type="button" class="text" onClick={() => add("Add shared neighbours", missing)}>
            Add {missing.length} to the graph
          </button>
        )}
      </h3>
      {neighbours.length === 0 && <p class="empty">They have no neighbour in common.</p>}
      {neighbours.map((entity) => (
        <div key={entity.id} class="link-group">
          <EntityName entity={entity} />
          <Links
            lookup={lookup}
            links={found.links.filter((link) =>
              ids.some(
                (id) =>
                  otherEnd(link, id) === entity.id && [link.subject, link.object].includes(id),
              ),
            )}
          />
        </div>
      ))}
    </section>
  );
}
