import { idsOf, Lookup, otherEnd } from "../api/lookup";
import { api } from "../api/routes";
import { info } from "../api/server";
import type { Link, Subgraph } from "../api/types";
import { chooseCamp } from "../dialogs/camp";
import { merge } from "../dialogs/identity";
import { StatusBadge } from "../parts/glyphs";
import { EntityName, LinkName } from "../parts/links";
import { Loaded, orFiltered } from "../parts/loaded";
import { useLoad } from "../parts/use-load";
import { absent, add, hide, showOnly, togglePinned } from "../state/actions";
import { decide } from "../state/decide";
import { view } from "../state/navigation";
import { count, figure } from "../words/numbers";
import { showPath } from "./entity-actions";

/** The most entities whose shared neighbours the API will find. */
const mostCompared = 100;
const mostListed = 100;

/** A larger selection is seldom one thing. */
const mostMerged = 8;

export function SelectionPanel({ ids }: { ids: string[] }) {
  const { filter, pins } = view.value;
  const chosen = useLoad(() => api.among(ids, filter), [ids, filter]);
  const shared = useLoad(() => api.shared(ids.slice(0, mostCompared), filter), [ids, filter]);
  const members = chosen.data?.entities.toSorted((a, b) => b.rank - a.rank) ?? [];
  const [from = "", to = "", third] = ids;
  const actions = [
    ["Find paths", !third && (() => showPath(from, to))],
    ["Show only these", () => showOnly("Show only the selection", ids)],
    [ids.every((id) => pins.includes(id)) ? "Unpin" : "Pin", () => togglePinned(ids)],
    ["Put in a camp…", () => chooseCamp(ids)],
    ["Hide", () => hide(ids)],
    ["Merge", !info.readOnly && ids.length <= mostMerged && (() => merge(members))],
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

function Links({ links, lookup }: { links: Link[]; lookup: Lookup }) {
  if (links.length === 0)
    return (
      <p class="empty">{orFiltered("No article claims a link among them.", "link among them")}</p>
    );
  return (
    <ul class="link-list">
      {links.slice(0, mostListed).map((link) => (
        <li key={link.id}>
          <LinkName link={link} lookup={lookup} />
          <StatusBadge link={link} />
        </li>
      ))}
      {links.length > mostListed && (
        <li class="quiet">The table has the other {figure(links.length - mostListed)}.</li>
      )}
    </ul>
  );
}

function Shared({ ids, found }: { ids: string[]; found: Subgraph }) {
  const lookup = new Lookup(found);
  const neighbours = found.entities.filter(({ id }) => !ids.includes(id));
  const touches = (link: Link, id: string): boolean => link.subject === id || link.object === id;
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
      {neighbours.length === 0 && (
        <p class="empty">{orFiltered("They have no neighbour in common.", "shared neighbour")}</p>
      )}
      {found.total > neighbours.length && (
        <p class="empty">
          The {figure(neighbours.length)} most shared of {figure(found.total)}.
        </p>
      )}
      {neighbours.map((entity) => (
        <div key={entity.id} class="link-group">
          <EntityName entity={entity} />
          <Links
            lookup={lookup}
            links={found.links.filter(
              (link) => touches(link, entity.id) && ids.includes(otherEnd(link, entity.id)),
            )}
          />
        </div>
      ))}
    </section>
  );
}
