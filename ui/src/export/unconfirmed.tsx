import { Lookup } from "../api/lookup";
import { info } from "../api/server";
import type { Subgraph } from "../api/types";
import { StatusBadge } from "../parts/glyphs";
import { Statement } from "../parts/links";
import { Marked } from "../parts/marked";
import { decide } from "../state/decide";
import { count, figure } from "../words/numbers";
/** The claims of wrongdoing against named people that nobody has checked, to settle in place. */
export function Unconfirmed({ found }: { found: Subgraph }) {
  if (found.total === 0) return null;
  const lookup = new Lookup(found);
  return (
    <section class="unconfirmed" aria-label="Unconfirmed claims of wrongdoing">
      <h3 class="alert">
        {count(found.total, "unconfirmed link")} of wrongdoing by a named person
        {found.total > found.links.length &&
          `; here are the ${figure(found.links.length)} most harmful`}
      </h3>
      <ul class="scrolling plain-list">
        {found.links.map((link) => (
          <li key={link.id}>
            <p>
              <StatusBadge link={link} /> <Statement link={link} lookup={lookup} />
            </p>
            {link.claims?.map((claim) => (
              <div key={claim.id} class="row">
                <blockquote class="grow" dir="auto">
                  <Marked text={claim.quote} spans={[claim.subjectSpan, claim.objectSpan]} />{" "}
                  <small>
                    {claim.words.attribution}: {claim.words.phrase}
                  </small>
                </blockquote>
                {!info.readOnly && (
                  <span class="row tight">
                    <button
                      type="button"
                      onClick={() => decide({ kind: "confirm", claim: claim.id })}
                    >
                      Confirm
                    </button>
                    <button
                      type="button"
                      onClick={() => decide({ kind: "reject", claim: claim.id })}
                    >
                      Reject
                    </button>
                  </span>
                )}
              </div>
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}
