import type { Entity, Link } from "../api/types";

/** The lists that an entity is on, and those that it only may be on. */
export function listNotes({ records = [], matches = [] }: Entity): string[] {
  const sure = records.map(({ list }) => `on ${list}`);
  return [...new Set([...sure, ...matches.map(({ list }) => `possible match on ${list}`)])];
}

/** Whether all of a link's claims are rows of lists. */
export function isImported({ imported, stances = {} }: Link): boolean {
  return imported === Object.values(stances).reduce((all, claims) => all + claims, 0);
}
