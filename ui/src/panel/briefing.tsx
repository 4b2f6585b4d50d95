import { groups } from "d3-array";
import { isFiltered } from "../api/filter";
import { idsOf, Lookup } from "../api/lookup";
import { api } from "../api/routes";
import type { Answer, Entity } from "../api/types";
import { Meter, StatusBadge } from "../parts/glyphs";
import { EntityName, LinkName, To } from "../parts/links";
import { Loaded, orFiltered } from "../parts/loaded";
import { useLoad } from "../parts/use-load";
import { graph } from "../state/graph";
import { view } from "../state/navigation";
import { status } from "../state/store";
import { count } from "../words/numbers";
import { DisputeSides } from "./sides";

const leading = 5;

/** What the panel says before anything is chosen. */
export function Briefing() {
  const { filter } = view.value;
  const disputes = useLoad(() => api.disputes(filter, { limit: 3 }), [filter]);
  const sources = useLoad(() => api.sources(filter, { limit: 4 }), [filter]);
  const size = useLoad(async () => {
    const [articles, links] = await Promise.all([
      api.documents(filter, { limit: 1 }),
      api.links(filter, { limit: 1 }),
    ]);
    return `${count(articles.total, "article")}, ${count(links.matching ?? links.total, "link")}`;
  }, [filter]);
  const { skipped = 0, lapsed = 0 } = status.value ?? {};
  return (
    <>
      <header>
        <p class="kicker">Briefing{isFiltered(filter) && ", filtered"}</p>
        <h2>{size.data ?? "…"}</h2>
        <p class="standfirst">
          Links are machine-read. Click one to read who says so before you print it.
        </p>
        {skipped > 0 && (
          <To to={{ page: "articles", section: "skipped" }} class="alert">
            {count(skipped, "input")} could not be read
          </To>
        )}
        {lapsed > 0 && (
          <To to={{ page: "review", section: "lapsed" }} class="alert">
            {count(lapsed, "decision")} lapsed
          </To>
        )}
      </header>
      <section aria-label="Main claims">
        <h3 class="rule">
          Main claims <To to={{ page: "table", section: "all" }}>All links</To>
        </h3>
        <MainClaims except={idsOf(disputes.data?.links ?? [])} />
      </section>
      <section aria-label="In dispute">
        <h3 class="rule">
          In dispute <To to={{ page: "contested", section: "" }}>All contested links</To>
        </h3>
        <Loaded load={disputes}>{(found) => <Disputes found={found} />}</Loaded>
      </section>
      <section aria-label="Who says most">
        <h3 class="rule">
          Who says most <To to={{ page: "sources", section: "" }}>All sources</To>
        </h3>
        <Loaded load={sources}>{({ items }) => <Speakers entities={items} />}</Loaded>
      </section>
    </>
  );
}

/** The weightiest lines of the picture, but for disputes, and for more of the same against one party. */
function MainClaims({ except }: { except: string[] }) {
  const shown = graph.value;
  if (!shown) return null;
  const firsts = shown.lines
    .flatMap(({ links }) => shown.lookup.link(links[0]) ?? [])
    .filter(({ id }) => !except.includes(id));
  const links = groups(firsts, ({ predicate, object }) => predicate + object)
    .slice(0, leading)
    .flatMap(([, alike]) => alike.slice(0, 1));
  return (
    <ul class="main-claims">
      {links.length === 0 && <li class="quiet">{orFiltered("None.", "other link")}</li>}
      {links.map((link) => (
        <li key={link.id}>
          <StatusBadge link={link} />
          <LinkName link={link} lookup={shown.lookup} />
        </li>
      ))}
    </ul>
  );
}

function Disputes({ found }: { found: Answer<"disputes"> }) {
  const lookup = new Lookup(found);
  const real = found.items.filter(({ real }) => real);
  const none =
    found.total > 0
      ? "Only stray denials."
      : orFiltered("No link is both asserted and denied.", "contested link");
  return (
    <ul class="disputes">
      {real.length === 0 && <li class="quiet">{none}</li>}
      {real.map((dispute) => {
        const link = lookup.link(dispute.link);
        return (
          <li key={dispute.link}>
            {link && <LinkName link={link} lookup={lookup} />}
            <DisputeSides dispute={dispute} />
          </li>
        );
      })}
    </ul>
  );
}

function Speakers({ entities }: { entities: Entity[] }) {
  if (entities.length === 0)
    return (
      <p class="empty">
        {orFiltered("No article credits a claim to anyone.", "claim with a source")}
      </p>
    );
  const top = Math.max(1, ...entities.map(({ said }) => said));
  return (
    <ol class="bars">
      {entities.map((entity) => (
        <li key={entity.id}>
          <EntityName entity={entity} tab="says" />
          <Meter share={entity.said / top} />
          <span class="quiet">{count(entity.said, "claim")}</span>
        </li>
      ))}
    </ol>
  );
}
