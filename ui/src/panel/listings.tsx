import type { Listing } from "../api/lists";
import { info } from "../api/server";
import type { Entity } from "../api/types";
import { articleAt, To } from "../parts/links";
import { entities, setFilter } from "../state/actions";
import { decide } from "../state/decide";
import { capital } from "../words/links";

const labels: Record<string, string> = {
  birthDate: "Born",
  birthPlace: "Born in",
  country: "Country",
  programme: "Programme",
  tag: "Tags",
  passport: "Passport",
  nationalId: "National ID",
  registration: "Registration",
  taxId: "Tax ID",
  lei: "LEI",
  imo: "IMO",
  swift: "SWIFT",
  ftm: "FtM id",
  weakAlias: "Weak aliases",
};
const order = Object.keys(labels);
const filterable = (name: string, value: string): boolean =>
  ["country", "programme", "tag"].includes(name) || (!order.includes(name) && value.length <= 30);

/** What a list says of a record. With `filters`, a short value keeps the links of all who share it. */
export function Attributes({ listing, filters }: { listing: Listing; filters?: boolean }) {
  const place = (name: string): number => (order.includes(name) ? order.indexOf(name) : 99);
  const all = Object.entries(listing.attributes ?? {}).sort(([a], [b]) => place(a) - place(b));
  const show = (name: string, value: string) =>
    filters && filterable(name, value) ? (
      <button
        type="button"
        class="text"
        title="Show only the links of those who have this"
        onClick={() => setFilter({ attributes: [`${name}=${value}`] })}
      >
        {value}
      </button>
    ) : (
      <bdi>{value}</bdi>
    );
  return (
    <dl class="attributes">
      {all.map(([name, values]) => (
        <div key={name}>
          <dt>{order.includes(name) ? labels[name] : capital(name)}</dt>
          <dd>{values.map((value, i) => [i > 0 && "; ", show(name, value)])}</dd>
        </div>
      ))}
    </dl>
  );
}

const shownMatches = 3;

/** The records that an entity is, and those that it may be. A possible one lends it no attribute. */
export function Listings({ entity }: { entity: Entity }) {
  const { records = [], matches = [] } = entity;
  const answer = (kind: "merge" | "not-same", record: string) => () =>
    decide({ kind, entities: [entity.id, record] });
  return (
    <>
      {records.map((listing) => (
        <section key={listing.document} class="listing" aria-label={`On ${listing.list}`}>
          <p>
            <b>On {listing.list}</b>, as{" "}
            <To to={{ subject: articleAt(listing.document) }} title="Open its row">
              <bdi>{listing.name}</bdi>
            </To>
          </p>
          <Attributes listing={listing} filters />
        </section>
      ))}
      {matches.slice(0, shownMatches).map((match) => (
        <section key={match.entity} class="listing possible" aria-label="Possible match">
          <p>
            <b>Possible match</b> with{" "}
            <To to={{ subject: entities([match.entity]) }}>
              <bdi>{match.name}</bdi>
            </To>{" "}
            on {match.list}. It may be a namesake.
          </p>
          <p class="quiet">{capital(match.reason)}.</p>
          {!info.readOnly && (
            <div class="row tight">
              <button type="button" onClick={answer("merge", match.entity)}>
                The same
              </button>
              <button type="button" onClick={answer("not-same", match.entity)}>
                Not the same
              </button>
            </div>
          )}
        </section>
      ))}
      {matches.length > shownMatches && (
        <To to={{ page: "lists", section: "" }}>
          {matches.length - shownMatches} more possible matches
        </To>
      )}
    </>
  );
}
