import type { Lookup } from "../api/lookup";
import { vocabulary } from "../api/server";
import type { Claim, Document, Entity, Link, Stance } from "../api/types";
import { count } from "./numbers";

type Relation = Pick<Link, "subject" | "predicate" | "object" | "phrase" | "former" | "role">;

function definition(predicate: string) {
  return vocabulary.predicates.find(({ name }) => name === predicate);
}

export function isSymmetric(link: Relation): boolean {
  return definition(link.predicate)?.symmetric ?? false;
}

export function predicatePhrase(predicate: string): string {
  return definition(predicate)?.phrase ?? predicate;
}

/** What reads between the two names. A victim is never merely "involved in" a killing. */
export function phrase(link: Relation): string {
  if (link.role && link.role !== "participant") {
    return `was ${link.role === "location" ? "the" : "a"} ${link.role} of`;
  }
  return link.phrase || predicatePhrase(link.predicate);
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function statusWord(link: Link): string {
  return link.status || "rejected";
}

/** An event that is named for its kind reads as "the killing of …" inside a sentence. */
export function objectName(link: Relation, lookup: Lookup): string {
  const { name = lookup.name(link.object), type, kind = "" } = lookup.entity(link.object) ?? {};
  const plain = type === "Event" && kind && name.startsWith(`${capital(kind)} `);
  return plain ? `the ${kind}${name.slice(kind.length)}` : name;
}

export function statement(link: Relation, lookup: Lookup): string {
  const ended = link.former ? " (formerly)" : "";
  return `${lookup.name(link.subject)} ${phrase(link)} ${objectName(link, lookup)}${ended}`;
}

/** The status comes first, so that no denial is read as a fact on the way to it. */
export function sentence(link: Link, lookup: Lookup): string {
  return `${capital(statusWord(link))}: ${statement(link, lookup)}`;
}

/** The stance that a link's line is drawn in: for a contested one, its strongest assertion. */
export function stanceOf(link: Link): Stance {
  if (link.status && link.status !== "contested") return link.status;
  return vocabulary.stances.find((stance) => link.stances?.[stance]) ?? "alleged";
}

export function originsOf(link: Link): number {
  return link.status === "denied" ? link.denialOrigins : link.origins;
}

export function support(link: Link): string {
  const asserted = `Asserted in ${count(link.documents, "article")}, from ${count(link.origins, "independent origin")}.`;
  const denied = `Denied by ${count(link.denialOrigins, "origin")}.`;
  return [link.origins && asserted, link.denialOrigins && denied].filter(Boolean).join(" ");
}

export function speaker(claim: Claim, lookup: Lookup): string {
  const source = lookup.entity(claim.source);
  if (source) return source.type === "Group" ? claim.sourceWords || source.name : source.name;
  if (claim.review === "added") return "the analyst";
  return claim.stance === "stated" || claim.stance === "denied" ? "the article" : "no named source";
}

export function titleOf(document: Document): string {
  return document.title || document.name || "Untitled";
}

export function kindOf(entity: Entity): string {
  if (entity.type === "Group") return "Unnamed group";
  return entity.kind ? capital(entity.kind) : entity.type;
}
