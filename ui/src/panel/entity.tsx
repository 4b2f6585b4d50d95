import { useEffect } from "preact/hooks";
import { Lookup } from "../api/lookup";
import { api } from "../api/routes";
import type { Entity, Link } from "../api/types";
import { TypeGlyph } from "../parts/glyphs";
import { evidenceOf, To } from "../parts/links";
import { Loaded } from "../parts/loaded";
import { useLoad, usePages } from "../parts/use-load";
import { WayBack } from "../parts/way-back";
import { entities } from "../state/actions";
import { amend, go, view } from "../state/navigation";
import { spellDate } from "../words/dates";
import { capital, kindOf, statusWord } from "../words/links";
import { figure } from "../words/numbers";
import { EntityActions } from "./entity-actions";
import { EntityLeads } from "./entity-leads";
import { EntityLinks } from "./entity-links";
import { claimsOf, EntityArticles, EntityClaims, EntityNames } from "./entity-tabs";
import { Listings } from "./listings";
import { Notes } from "./notes";

export function EntityPanel({ id, tab }: { id: string; tab: string }) {
  const page = useLoad(() => api.entity(id), [id]);
  const today = page.data?.entity.id;
  useEffect(() => {
    if (today && today !== id) amend({ subject: entities([today], tab) });
  }, [today]);
  return <Loaded load={page}>{(data) => <EntityPage entity={data.entity} tab={tab} />}</Loaded>;
}

function EntityPage({ entity, tab }: { entity: Entity; tab: string }) {
  const { id } = entity;
  const { filter } = view.value;
  const links = usePages(
    (cursor) => api.neighbours(id, filter, { cursor, limit: 100 }),
    [id, filter],
    "links",
  );
  const lookup = new Lookup(...(links.data ?? []));
  const sizes = useLoad(async () => {
    const [said, articles] = await Promise.all([
      claimsOf(id, filter, { limit: 1 }),
      api.documents(filter, { entity: id, limit: 1 }),
    ]);
    return { says: said.matching, articles: articles.total };
  }, [id, filter]).data;
  const tabs = [
    ["links", "Links", links.extent?.total],
    ["says", "Says", sizes?.says],
    ["articles", "Articles", sizes?.articles],
    ["names", "Names", entity.aliases.length + 1],
  ] as const;
  const current = tab || (entity.links === 0 && entity.said > 0 ? "says" : "links");
  return (
    <>
      <header>
        <p class="kicker">
          <TypeGlyph type={entity.type} />
          {[kindOf(entity), spellDate(entity.date), entity.hidden && "hidden"]
            .filter(Boolean)
            .join(" · ")}
        </p>
        <h2 dir="auto">{entity.name}</h2>
        {entity.aliases.length > 0 && (
          <p class="quiet">Also {entity.aliases.slice(0, 5).join("; ")}</p>
        )}
        <Posts links={lookup.links.filter((link) => link.subject === id)} lookup={lookup} />
        <WayBack decision={entity.hiddenBy} action="Show it again">
          You hid it. Its links are out of the graph.
        </WayBack>
        <Listings entity={entity} />
        <Notes on={{ entity: id }} />
        <EntityActions entity={entity} />
      </header>
      <EntityLeads id={id} />
      <nav class="tabs" aria-label="About this entity">
        {tabs.map(([name, title, size]) => (
          <button
            key={name}
            type="button"
            aria-current={name === current}
            onClick={() => go({ subject: entities([id], name) })}
          >
            {title} <small>{size !== undefined && figure(size)}</small>
          </button>
        ))}
      </nav>
      {current === "links" && (
        <Loaded load={links}>{() => <EntityLinks entity={entity} lookup={lookup} />}</Loaded>
      )}
      {current === "says" && <EntityClaims entity={entity} />}
      {current === "articles" && <EntityArticles entity={entity} />}
      {current === "names" && <EntityNames entity={entity} />}
    </>
  );
}

/** A post that is not plainly stated says so. */
function Posts({ links, lookup }: { links: Link[]; lookup: Lookup }) {
  const posts = links.filter((link) => link.post && link.status !== "denied").slice(0, 4);
  if (posts.length === 0) return null;
  return (
    <ul class="posts" aria-label="Posts">
      {posts.map((link) => (
        <li key={link.id}>
          <To to={evidenceOf(link)}>
            {capital(`${link.former ? "former " : ""}${link.post}`)}, {lookup.name(link.object)}
          </To>
          {link.status !== "stated" && <span class="quiet"> ({statusWord(link)})</span>}
        </li>
      ))}
    </ul>
  );
}
