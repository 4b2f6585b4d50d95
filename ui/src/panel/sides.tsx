import { group } from "d3-array";
import type { Lookup } from "../api/lookup";
import type { Claim, Dispute, Link } from "../api/types";
import { Fold } from "../parts/fold";
import { count } from "../words/numbers";
import { Quote } from "./quote";

interface SidesProps {
  link: Link;
  lookup: Lookup;
}

/** A link's quotes: assertions beside denials, and those that the analyst rejected below. */
export function Sides({ link, lookup }: SidesProps) {
  const sides = group(link.claims ?? [], ({ review, stance }) =>
    review === "rejected" ? "Rejected" : stance === "denied" ? "Denials" : "Assertions",
  );
  const both = sides.has("Assertions") && sides.has("Denials");
  const rejected = sides.get("Rejected") ?? [];
  return (
    <>
      <div class={both ? "sides both" : "sides"}>
        {(["Assertions", "Denials"] as const).map((side) => {
          const claims = sides.get(side);
          if (!claims) return null;
          return (
            <div key={side} class={side.toLowerCase()}>
              {both && (
                <h4>
                  {side}{" "}
                  <small>{(side === "Denials" ? link.deniers : link.sources)?.join(", ")}</small>
                </h4>
              )}
              <Origins claims={claims} lookup={lookup} />
            </div>
          );
        })}
      </div>
      {rejected.length > 0 && (
        <Fold
          id={`rejected ${link.id}`}
          summary={count(rejected.length, "rejected quote")}
          open={!link.status}
        >
          <Quotes claims={rejected} lookup={lookup} />
        </Fold>
      )}
    </>
  );
}

interface QuotesProps {
  claims: Claim[];
  lookup: Lookup;
}

export function Origins({ claims, lookup }: QuotesProps) {
  return (
    <>
      {[...group(claims, ({ origin, id }) => origin ?? id)].map(([origin, members]) => (
        <Origin key={origin} claims={members} lookup={lookup} />
      ))}
    </>
  );
}

/** The claims that go back to one report. Each voice, act and sum shows once, and repeats fold away. */
function Origin({ claims, lookup }: QuotesProps) {
  const ordered = claims.toSorted(
    (a, b) => Number(!!a.repeats) - Number(!!b.repeats) || Number(!a.source) - Number(!b.source),
  );
  const voices = ordered.map(({ source, act, amount, share }) =>
    JSON.stringify([source, act, amount?.value, share]),
  );
  const shown = ordered.filter(
    (claim, i) =>
      i === 0 ||
      ((claim.source || claim.act || claim.amount) && voices.indexOf(voices[i] ?? "") === i),
  );
  const folded = ordered.filter((claim) => !shown.includes(claim));
  return (
    <div class="origin">
      <Quotes claims={shown} lookup={lookup} />
      {folded.length > 0 && (
        <Fold
          id={`repeats ${ordered[0]?.id}`}
          summary={`${count(folded.length, "repeat")} of this origin`}
        >
          <Quotes claims={folded} lookup={lookup} />
        </Fold>
      )}
    </div>
  );
}

function Quotes({ claims, lookup }: QuotesProps) {
  return (
    <>
      {claims.map((claim) => (
        <Quote key={claim.id} claim={claim} lookup={lookup} reviewable />
      ))}
    </>
  );
}

/** Who stands on each side of a dispute, and with how many origins. */
export function DisputeSides({ dispute }: { dispute: Dispute | undefined }) {
  if (!dispute) return null;
  const lower = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);
  return (
    <p class="quiet">
      Asserted by {lower(dispute.asserted.text)}.{" "}
      <span class="alert">Denied by {lower(dispute.denied.text)}.</span>
    </p>
  );
}
