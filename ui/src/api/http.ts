import type { Filter } from "./types";

export type Query = Record<string, string | number | boolean | string[] | undefined>;

/** The server understood, and said no. Asking again will not help. */
export class Refusal extends Error {}

export function queryString(query: Query): string {
  const params = new URLSearchParams();
  for (const [key, values] of Object.entries(query)) {
    for (const value of [values].flat()) if (value) params.append(key, String(value));
  }
  return params.toString();
}

export async function send(route: string, query: Query, init: RequestInit): Promise<Response> {
  const response = await fetch(`api/v1/${route}?${queryString(query)}`, init).catch(() => {
    throw new Error("The server does not answer. Check that “hearsay serve” is still running.");
  });
  if (response.ok) return response;
  // A token that has been revoked leads back to the sign-in page.
  if (response.status === 401) location.reload();
  const body: { error?: string } = await response.json().catch(() => ({}));
  const message = body.error ?? `The server answered with status ${response.status}.`;
  throw response.status < 500 ? new Refusal(message) : new Error(message);
}

export function jsonBody(body: unknown): RequestInit {
  const headers = { "Content-Type": "application/json" };
  return { method: "POST", headers, body: JSON.stringify(body) };
}

export async function get<T>(route: string, query: Query = {}): Promise<T> {
  return (await send(route, query, {})).json();
}

export async function post<T>(route: string, body: unknown): Promise<T> {
  return (await send(route, {}, jsonBody(body))).json();
}

export async function postFile<T>(route: string, query: Query, file: Blob): Promise<T> {
  const headers = { "Content-Type": "application/octet-stream" };
  return (await send(route, query, { method: "POST", headers, body: file })).json();
}

export function filterQuery(filter: Filter): Query {
  return {
    type: filter.types,
    predicate: filter.predicates,
    stance: filter.stances,
    status: filter.statuses,
    confidence: filter.confidence,
    origins: filter.origins,
    source: filter.sources,
    outlet: filter.outlets,
    since: filter.from,
    until: filter.to,
    act: filter.acts,
    step: filter.steps,
    currency: filter.currency,
    minAmount: filter.leastAmount,
    maxAmount: filter.mostAmount,
    confirmed: filter.confirmed,
    document: filter.documents,
    story: filter.story,
    text: filter.text,
    listed: filter.listed,
    list: filter.lists,
    attribute: filter.attributes,
    surelyListed: filter.surelyListed,
  };
}
