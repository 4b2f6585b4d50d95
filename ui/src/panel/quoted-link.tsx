import type { Lookup } from "../api/lookup";
import type { Link } from "../api/types";
import { LinkRow } from "../parts/links";
import { BestQuote } from "./quote";

/** A link with its status, and its best quote from each side. */
export function QuotedLink({ link, lookup }: { link: Link; lookup: Lookup }) {
  return (
    <>
      <LinkRow link={link} lookup={lookup} />
      <BestQuote link={link} lookup={lookup} denial={false} />
      <BestQuote link={link} lookup={lookup} denial />
    </>
  );
}
