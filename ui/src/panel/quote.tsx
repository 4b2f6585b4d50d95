import { greatest } from "d3-array";
import type { Lookup } from "../api/lookup";
import { info } from "../api/server";
import type { Claim, Link } from "../api/types";
import { correctClaim } from "../dialogs/claim";
import { articleAt, ProseLink, To } from "../parts/links";
import { Marked } from "../parts/marked";
import { Menu, MenuItem } from "../parts/menu";
import { entities } from "../state/actions";
import { decide, takeBack } from "../state/decide";
import { spellDate } from "../words/dates";
import { titleOf } from "../words/links";
import { percent } from "../words/numbers";
import { abridged } from "../words/quotes";

interface QuoteProps {
  claim: Claim;
  lookup: Lookup;
  /** Whether to offer the analyst's decisions on it. */
  reviewable?: boolean;
}

/** One claim: its stance, who says it, the words, and where they were printed. */
export function Quote({ claim, lookup, reviewable }: QuoteProps) {
  const document = lookup.document(claim.document);
  const repeated = lookup.document(claim.repeats ?? "");
  const { attribution, phrase, details } = claim.words;
  const who = <bdi class="stance">{attribution}</bdi>;
  const deed = [
    claim.act && phrase,
    claim.act && !details?.includes(claim.matter ?? "") && claim.matter,
    details,
  ]
    .filter(Boolean)
    .join(", ");
  const facts = [
    spellDate(claim.published),
    document?.ocr && "scanned",
    claim.date && `happened ${spellDate(claim.date)}`,
    claim.credit && `credits ${claim.credit}`,
    repeated && `repeats ${repeated.outlet || titleOf(repeated)}`,
    document?.list && `${document.list}: ${document.name}`,
    claim.corrected ? "corrected" : (claim.review ?? `${percent(claim.confidence)} sure`),
  ].filter(Boolean);
  const words = <Marked text={abridged(claim)} spans={[claim.subjectSpan, claim.objectSpan]} />;
  return (
    <figure class={`quote ${claim.stance} ${claim.review ?? ""}`}>
      <p class="speaker">
        {claim.source ? <To to={{ subject: entities([claim.source], "says") }}>{who}</To> : who}
        {deed && <span class="deed"> · {deed}</span>}
      </p>
      {claim.quote && document && (
        <blockquote dir="auto">
          <ProseLink
            subject={articleAt(document.id, claim)}
            title="Open the article at this sentence"
          >
            {words}
          </ProseLink>
        </blockquote>
      )}
      {claim.note && <p class="note">{claim.note}</p>}
      <figcaption>
        {document && <cite title={titleOf(document)}>{claim.outlet || titleOf(document)}</cite>}
        <span>{facts.join(" · ")}</span>
        {reviewable && !info.readOnly && <ClaimMenu claim={claim} lookup={lookup} />}
      </figcaption>
    </figure>
  );
}

function ClaimMenu({ claim, lookup }: QuoteProps) {
  const { id, decision, review } = claim;
  return (
    <Menu label="Review" end>
      {decision ? (
        <MenuItem onClick={() => takeBack(decision)}>
          Take back: {claim.corrected ? "corrected" : review}
        </MenuItem>
      ) : (
        <MenuItem onClick={() => decide({ kind: "confirm", claim: id })}>Confirm quote</MenuItem>
      )}
      {review !== "rejected" && review !== "added" && (
        <MenuItem onClick={() => decide({ kind: "reject", claim: id })}>Reject quote</MenuItem>
      )}
      {review !== "rejected" && (
        <MenuItem onClick={() => correctClaim(claim, lookup)}>Correct…</MenuItem>
      )}
    </Menu>
  );
}

/** The quote that best stands for one side of a link: an original, with a source, surely read. */
export function BestQuote({
  link,
  lookup,
  denial,
}: {
  link: Link;
  lookup: Lookup;
  denial: boolean;
}) {
  const side = link.claims?.filter(({ stance }) => (stance === "denied") === denial) ?? [];
  const claim = greatest(side, (c) => c.confidence + (c.source ? 0.2 : 0) - (c.repeats ? 0.1 : 0));
  return claim ? <Quote claim={claim} lookup={lookup} /> : null;
}
