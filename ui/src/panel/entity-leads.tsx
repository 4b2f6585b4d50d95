import { Lookup } from "../api/lookup";
import { api } from "../api/routes";
import type { Answer, Money } from "../api/types";
import { StatusBadge } from "../parts/glyphs";
import { EntityName, LinkName } from "../parts/links";
import { Loaded } from "../parts/loaded";
import { usePages } from "../parts/use-load";
import { view } from "../state/navigation";
import { capital } from "../words/links";
import { CaseSteps, mainMatters } from "./case-steps";
import { FollowMoney, linkOfSum } from "./sum";

const mostSums = 5;

/** What an entity's page leads with: its cases and its money. */
export function EntityLeads({ id }: { id: string }) {
  const { filter } = view.value;
  const cases = usePages(
    (cursor) => api.cases(filter, { entity: id, cursor, limit: 3 }),
    [id, filter],
    "cases",
  );
  const sums = usePages(
    (cursor) => api.money(filter, { entity: id, cursor, limit: mostSums }),
    [id, filter],
    "sums",
  );
  return (
    <>
      {cases.extent?.total !== 0 && (cases.data || cases.error) && (
        <section aria-label="Cases">
          <h3 class="rule">Cases</h3>
          <Loaded load={cases}>{(pages) => <Cases id={id} pages={pages} />}</Loaded>
        </section>
      )}
      {sums.extent?.total !== 0 && (sums.data || sums.error) && (
        <section aria-label="Money">
          <h3 class="rule">
            Money <FollowMoney id={id}>Follow it</FollowMoney>
          </h3>
          <Loaded load={sums}>{(pages) => <Sums pages={pages} />}</Loaded>
        </section>
      )}
    </>
  );
}

function Cases({ id, pages }: { id: string; pages: Answer<"cases">[] }) {
  const lookup = new Lookup(...pages);
  return (
    <>
      {pages
        .flatMap(({ items }) => items)
        .map(({ id: key, party, matters, steps }) => (
          <div key={key} class="case">
            <p>
              {party !== id && <EntityName entity={lookup.entity(party)} />}{" "}
              {capital(mainMatters(matters))}
            </p>
            <CaseSteps steps={steps} lookup={lookup} />
          </div>
        ))}
    </>
  );
}

function Sums({ pages }: { pages: Money[] }) {
  const lookup = new Lookup(...pages);
  return (
    <ul class="link-list">
      {pages
        .flatMap(({ items }) => items)
        .map((sum) => {
          const link = linkOfSum(sum, lookup);
          return (
            link && (
              <li key={sum.id}>
                <div>
                  <LinkName link={link} lookup={lookup} />
                  {sum.figure && <p>{sum.figure}</p>}
                </div>
                <StatusBadge link={link} />
              </li>
            )
          );
        })}
    </ul>
  );
}
