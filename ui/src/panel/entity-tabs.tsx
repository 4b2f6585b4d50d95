import { Lookup } from "../api/lookup";
import { api } from "../api/routes";
import type { Entity, Merge } from "../api/types";
import { StatusBadge } from "../parts/glyphs";
import { ArticleName, LinkName } from "../parts/links";
import { Loaded } from "../parts/loaded";
import { usePages } from "../parts/use-load";
import { change, view } from "../state/navigation";
import { spellDate } from "../words/dates";
import { count } from "../words/numbers";
import { Origins } from "./sides";

/** What an entity says about others. */
export function EntityClaims({ entity: { id, name } }: { entity: Entity }) {
  const filter = { ...view.value.filter, sources: [id] };
  const said = usePages((cursor) => api.links(filter, { cursor, evidence: true }), [filter]);
  const isolate = () => change(`Show what ${name} says`, { filter, page: "graph" });
  return (
    <Loaded load={said}>
      {(pages) => {
        const lookup = new Lookup(...pages);
        if (lookup.links.length === 0)
          return <p class="empty">No article credits a claim to {name}.</p>;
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
                  <p class="row">
                    <span class="grow">
                      <LinkName link={link} lookup={lookup} />
                    </span>
                    <StatusBadge link={link} />
                  </p>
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
  const articles = usePages((cursor) => api.documents(id, { cursor }), [id]);
  return (
    <Loaded load={articles}>
      {(pages) => (
        <ul class="plain-list">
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
export function EntityNames({ entity, merges }: { entity: Entity; merges: Merge[] }) {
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
