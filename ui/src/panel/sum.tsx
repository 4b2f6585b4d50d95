import type { ComponentChildren } from "preact";
import type { Lookup } from "../api/lookup";
import type { Link, Sum } from "../api/types";
import { To } from "../parts/links";
import { capital } from "../words/links";
/** A sum's link as far as this sum goes: with its own verb and status, and without the other sums. */
export function linkOfSum(sum: Sum, lookup: Lookup): Link | undefined {
  const link = lookup.link(sum.link);
  const words = lookup.claim(sum.claims[0])?.words ?? link?.words;
  if (!link || !words) return undefined;
  const sentence = `${capital(sum.status)}: ${words.statement}`;
  return { ...link, status: sum.status, words: { ...words, sentence, details: undefined } };
}

export function FollowMoney({ id, children }: { id: string; children: ComponentChildren }) {
  return <To to={{ page: "money", section: "out", query: id }}>{children}</To>;
}
