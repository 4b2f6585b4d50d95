import type { Lookup } from "../api/lookup";
import type { Link } from "../api/types";
import { StatusBadge } from "../parts/glyphs";
import { LinkName } from "../parts/links";
import { BestQuote } from "./quote";

/** A link with its status, and its best quote from each side. */
export function QuotedLink({ link, lookup }: { link: Link; lookup: Lookup }) {
  return (
    <>
      <p class="row">
        <span class="grow">
          <LinkName link={link} lookup={lookup} />
        </span>
        <StatusBadge link={link} />
      </p>
      <BestQuote link={link} lookup={lookup} denial={false} />
      <BestQuote link={link} lookup={lookup} denial />
    </>
  );
}
