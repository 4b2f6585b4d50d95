import { group } from "d3-array";
import { type Lookup, otherEnd } from "../api/lookup";
import type { Entity, Link } from "../api/types";
import { StatusBadge, TypeGlyph } from "../parts/glyphs";
import { evidenceOf, Rejoinder, To } from "../parts/links";
import { orFiltered } from "../parts/loaded";
import { datesOf } from "../timeline/moments";
import { spellDate } from "../words/dates";
import { isSymmetric, originsOf, sentence } from "../words/links";
import { count } from "../words/numbers";

/** An entity's links under their predicates, the strongest group first. Each opens its evidence. */
export function EntityLinks({ entity, lookup }: { entity: Entity; lookup: Lookup }) {
  if (lookup.links.length === 0) {
    return (
      <p class="empty">{orFiltered("No link was read. Its articles may say more.", "link")}</p>
    );
  }
  const outgoing = (link: Link): boolean => link.subject === entity.id || isSymmetric(link);
  const heading = (link: Link) => (
    <h3>
      {outgoing(link) ? entity.name : "…"} <b>{link.words.phrase}</b>{" "}
      {outgoing(link) ? "…" : entity.name}
    </h3>
  );
  return (
    <>
      {[...group(lookup.links, (link) => `${outgoing(link)} ${link.words.phrase}`)].map(
        ([title, links]) => (
          <div key={title} class="link-group">
            {links[0] && heading(links[0])}
            <ul class="link-list">
              {links.map((link) => {
                const other = lookup.entity(otherEnd(link, entity.id));
                const name = <bdi>{other?.name}</bdi>;
                const words = sentence(link, lookup);
                return (
                  <li key={link.id}>
                    <div>
                      <To
                        to={evidenceOf(link)}
                        class="entity-name"
                        aria-label={
                          words.includes(other?.name ?? "") ? words : `${other?.name}. ${words}`
                        }
                      >
                        {other && <TypeGlyph type={other.type} />}
                        {link.status === "denied" ? <s>{name}</s> : name}
                      </To>{" "}
                      <small>
                        {[link.words.details, ...datesOf(link, lookup).slice(0, 3).map(spellDate)]
                          .filter(Boolean)
                          .join(", ")}
                      </small>
                      <Rejoinder link={link} lookup={lookup} />
                    </div>
                    <StatusBadge link={link} />
                    <small class="origins">{count(originsOf(link), "origin")}</small>
                  </li>
                );
              })}
            </ul>
          </div>
        ),
      )}
    </>
  );
}
