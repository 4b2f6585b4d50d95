import type { Lookup } from "../api/lookup";
import { vocabulary } from "../api/server";
import type { Document, Entity, Link, Stance } from "../api/types";
import { isImported } from "./lists";
import { count } from "./numbers";

export function predicateOf(name: string) {
  return vocabulary.predicates.find((predicate) => predicate.name === name);
}

export function isSymmetric(link: Link): boolean {
  return predicateOf(link.predicate)?.symmetric ?? false;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function statusWord(link: Link): string {
  return link.status || "rejected";
}

/** What the party said to a charge, or that it was cleared, unless the link's own words say so. */
export function answerOf(link: Link, lookup: Lookup): string {
  const answers = (link.answers ?? []).filter(({ phrase }) => !link.words.phrase.includes(phrase));
  if (answers.length === 0) return "";
  const party = lookup.name(link.words.object ? link.object : link.subject);
  return `${party} ${[...new Set(answers.map(({ phrase }) => phrase))].join(" and ")}`;
}

/** A link in full: its status, its statement, its sums, and the answer to a charge. */
export function sentence(link: Link, lookup: Lookup): string {
  const { sentence, details } = link.words;
  return [details ? `${sentence} (${details})` : sentence, answerOf(link, lookup)]
    .filter(Boolean)
    .join("; ");
}

/** The stance that a link's line is drawn in: for a contested one, its strongest assertion. */
export function stanceOf(link: Link): Stance {
  if (link.status && link.status !== "contested") return link.status;
  return vocabulary.stances.find((stance) => link.stances?.[stance]) ?? "alleged";
}

export function checking(link: Link): string {
  const { confirmed, partlyConfirmed } = link;
  if (!confirmed && isImported(link)) return "Imported from a list.";
  if (partlyConfirmed) return "Partly confirmed by the analyst.";
  return confirmed ? "Confirmed by the analyst." : "Machine-read.";
}

export function originsOf(link: Link): number {
  return link.status === "denied" ? link.denialOrigins : link.origins;
}

export function support(link: Link): string {
  const asserted = `Asserted in ${count(link.documents, "article")}, from ${count(link.origins, "independent origin")}.`;
  const denied = `Denied by ${count(link.denialOrigins, "origin")}.`;
  const listed = link.imported && `In ${count(link.imported, "row")} of your lists.`;
  const inArticles = link.origins && (link.documents || !listed);
  return [inArticles && asserted, listed, link.denialOrigins && denied].filter(Boolean).join(" ");
}

export function titleOf(document: Document): string {
  return document.title || document.name || "Untitled";
}

/** What a reader should know before trusting an article's text, or its lack of claims. */
export function marksOf({ ocr, unread, language }: Document): string[] {
  return [
    ...(ocr ? ["Scanned: check quotes against the original"] : []),
    ...(unread ? [`Not read${language ? `: it is in ${language}` : ""}`] : []),
  ];
}

export function kindOf(entity: Entity): string {
  if (entity.type === "Group") return "Unnamed group";
  return entity.kind ? capital(entity.kind) : entity.type;
}
