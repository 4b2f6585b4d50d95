import type { Claim, Document, Entity, Link, Path } from "./types";

/** The links of some answers, with the entities and documents that they cite by id. */
export class Lookup {
  readonly links: Link[];
  private readonly entities: Map<string, Entity>;
  private readonly claims: Map<string, Claim>;
  private readonly linksById: Map<string, Link>;
  private readonly documents: Map<string, Document>;

  constructor(...parts: Path[]) {
    const entities = parts.flatMap((part) => [...part.entities, ...(part.sources ?? [])]);
    this.links = parts.flatMap((part) => part.links);
    this.linksById = new Map(this.links.map((link) => [link.id, link]));
    this.claims = new Map(this.links.flatMap((link) => link.claims ?? []).map((c) => [c.id, c]));
    this.entities = new Map(entities.map((entity) => [entity.id, entity]));
    this.documents = new Map(parts.flatMap((part) => part.documents ?? []).map((d) => [d.id, d]));
  }

  entity(id: string | null): Entity | undefined {
    return id ? this.entities.get(id) : undefined;
  }

  name(id: string): string {
    return this.entity(id)?.name ?? "an unknown entity";
  }

  link(id: string | undefined): Link | undefined {
    return this.linksById.get(id ?? "");
  }

  claim(id: string | undefined): Claim | undefined {
    return this.claims.get(id ?? "");
  }

  document(id: string): Document | undefined {
    return this.documents.get(id);
  }
}

export function idsOf(items: { id: string }[]): string[] {
  return items.map(({ id }) => id);
}

export function otherEnd(link: Link, id: string): string {
  return link.subject === id ? link.object : link.subject;
}
