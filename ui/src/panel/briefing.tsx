import { Lookup } from "../api/lookup";
import { api } from "../api/routes";
import type { Entity, Status } from "../api/types";
import { Meter } from "../parts/glyphs";
import { EntityName, LinkName, To } from "../parts/links";
import { Loaded } from "../parts/loaded";
import { useLoad } from "../parts/use-load";
import { graph } from "../state/graph";
import { view } from "../state/navigation";
import { status } from "../state/store";
import { count, figure } from "../words/numbers";

/** What the panel says before anything is chosen. */
export function Briefing() {
  const { filter } = view.value;
  const contested = useLoad(async () => {
    const withStatus = (wanted: Status) =>
      api.links({ ...filter, statuses: [wanted] }, { limit: 3 });
    const found = await withStatus("contested");
    return found.links.length > 0 ? found : withStatus("denied");
  }, [filter]);
  const sources = useLoad(() => api.sources({ limit: 5 }), []);
  const central = graph.value?.entities.slice(0, 6) ?? [];
  const { documents = 0, links = 0, skipped = 0 } = status.value ?? {};
  return (
    <>
      <header>
        <p class="kicker">Briefing</p>
        <h2>
          {count(documents, "article")}, {count(links, "link")}
        </h2>
        <p class="standfirst">
          Click a line to read who says so. Links are machine-read: check the quote before you print
          one.
        </p>
        {skipped > 0 && (
          <To to={{ page: "articles", section: "skipped" }} class="alert">
            {count(skipped, "input")} could not be read
          </To>
        )}
      </header>
      <section aria-label="At the centre">
        <h3 class="rule">
          At the centre <To to={{ page: "rankings", section: "" }}>All rankings</To>
        </h3>
        <Bars entities={central} size={(e) => e.rank} words={(e) => count(e.links, "link")} />
      </section>
      <section aria-label="In dispute">
        <h3 class="rule">
          In dispute <To to={{ page: "contested", section: "" }}>All contested links</To>
        </h3>
        <Loaded load={contested}>
          {(found) => (
            <ul class="disputes">
              {found.links.length === 0 && <li class="quiet">No link is denied.</li>}
              {found.links.map((link) => (
                <li key={link.id}>
                  <LinkName link={link} lookup={new Lookup(found)} />
                  <p class="quiet">
                    {link.origins > 0 && `Asserted by ${some(link.sources, link.origins)}. `}
                    <span class="alert">Denied by {some(link.deniers, link.denialOrigins)}.</span>
                  </p>
                </li>
              ))}
            </ul>
          )}
        </Loaded>
      </section>
      <section aria-label="Who says most">
        <h3 class="rule">
          Who says most <To to={{ page: "sources", section: "" }}>All sources</To>
        </h3>
        <Loaded load={sources}>
          {({ items }) => (
            <Bars
              entities={items}
              tab="says"
              size={(e) => e.said}
              words={(e) => count(e.said, "claim")}
            />
          )}
        </Loaded>
      </section>
    </>
  );
}

function some(names: string[] | undefined, origins: number): string {
  if (!names?.length) return count(origins, "origin");
  return (
    names.slice(0, 2).join(", ") + (names.length > 2 ? ` and ${figure(names.length - 2)} more` : "")
  );
}

interface BarsProps {
  entities: Entity[];
  tab?: string;
  size(entity: Entity): number;
  words(entity: Entity): string;
}

function Bars({ entities, tab, size, words }: BarsProps) {
  if (entities.length === 0) return <p class="empty">Nobody yet.</p>;
  const top = Math.max(1, ...entities.map(size));
  return (
    <ol class="bars">
      {entities.map((entity) => (
        <li key={entity.id}>
          <EntityName entity={entity} tab={tab} />
          <Meter share={size(entity) / top} />
          <span class="quiet">{words(entity)}</span>
        </li>
      ))}
    </ol>
  );
}
