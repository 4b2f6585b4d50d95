import { narrowed, noLinks } from "../api/filter";
import { Lookup } from "../api/lookup";
import type { Paging } from "../api/routes";
import { api } from "../api/routes";
import type { Entity, Filter, Merge, Subgraph } from "../api/types";
import { ArticleName, LinkRow } from "../parts/links";
import { Loaded, orFiltered } from "../parts/loaded";
import { useLoad, usePages } from "../parts/use-load";
import { change, view } from "../state/navigation";
import { spellDate } from "../words/dates";
import { count } from "../words/numbers";
import { Origins } from "./sides";

/** The links that an entity speaks of, under a filter that may itself choose sources. */
export async function claimsOf(id: string, filter: Filter, paging: Paging): Promise<Subgraph> {
  const own = narrowed(filter, "sources", [id]);
  return own ? api.links(own, paging) : noLinks;
}

/** What an entity says about others. */
export function EntityClaims({ entity: { id, name } }: { entity: Entity }) {
  const { filter } = view.value;
  const said = usePages(
    (cursor) => claimsOf(id, filter, { cursor, evidence: true }),
    [id, filter],
    "says",
  );
  const isolate = () =>
    change(`Show what ${name} says`, { filter: { ...filter, sources: [id] }, page: "graph" });
  return (
    <Loaded load={said}>
      {(pages) => {
        const lookup = new Lookup(...pages);
        if (lookup.links.length === 0)
          return (
            <p class="empty">
              {orFiltered(`No article credits a claim to ${name}.`, `claim by ${name}`)}
            </p>
          );
        return (
          <>
            <p class="lead-in">
              <button type="button" class="text" onClick={isolate}>
                Filter the graph to these claims
              </button>
            </p>
            <ul class="claims" aria-label={`What ${name} says`}>
              {lookup.links.map((link) => (
                <li key={link.id}>
                  <LinkRow link={link} lookup={lookup} />
                  <Origins
                    claims={link.claims?.filter(({ source }) => source === id) ?? []}
                    lookup={lookup}
                  />
                </li>
              ))}
            </ul>
          </>
        );
      }}
    </Loaded>
  );
}

export function EntityArticles({ entity: { id } }: { entity: Entity }) {
  const { filter } = view.value;
  const articles = usePages(
    (cursor) => api.documents(filter, { entity: id, cursor }),
    [id, filter],
    "articles",
  );
  return (
    <Loaded load={articles}>
      {(pages) => (
        <ul class="plain-list">
          {articles.extent?.total === 0 && (
            <li class="quiet">{orFiltered("No article names it.", "article")}</li>
          )}
          {pages
            .flatMap((page) => page.items)
            .map((document) => (
              <li key={document.id}>
                <ArticleName document={document} />
                <p class="quiet">
                  {[document.outlet, spellDate(document.date)].filter(Boolean).join(" · ")}
                </p>
              </li>
            ))}
        </ul>
      )}
    </Loaded>
  );
}

/** Each of an entity's names, and why it was taken for the same thing. */
export function EntityNames({ entity }: { entity: Entity }) {
  const merges = useLoad(() => api.merges(entity.id), [entity.id]);
  return <Loaded load={merges}>{(data) => <Names entity={entity} merges={data} />}</Loaded>;
}

function Names({ entity, merges }: { entity: Entity; merges: Merge[] }) {
  return (
    <ul class="plain-list">
      {[...new Set([entity.name, ...entity.aliases, ...merges.map(({ name }) => name)])].map(
        (name) => (
          <li key={name}>
            <b dir="auto">{name}</b>
            {merges
              .filter((merge) => merge.name === name)
              .map((merge, i) => (
                <p key={i} class="quiet">
                  {merge.with && `Joined with “${merge.with}”: `}
                  {merge.reason} ({count(merge.documents, "article")})
                </p>
              ))}
          </li>
        ),
      )}
    </ul>
  );
}
