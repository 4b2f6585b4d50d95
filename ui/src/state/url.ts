import type { Filter } from "../api/types";
import { clamp } from "../layout/geometry";
import { layoutKinds, type Point } from "../layout/model";
import { campColours } from "../scene/colours";
import type { Camp, Zoom } from "./view";
import { firstScreen, pages, pathSteps, type Subject, type View } from "./view";

export const largestView = 2000;
export const mostLines = 20000;

const texts = ["section", "query", "sort", "title", "saved", "root"] as const;
const lists = ["added", "hidden", "pins", "folded"] as const;
const switches = ["parts", "background", "together", "communities", "timeline"] as const;
const filterLists = [
  "types",
  "predicates",
  "stances",
  "statuses",
  "sources",
  "acts",
  "steps",
  "documents",
] as const;
const filterNumbers = ["listed", "confidence", "origins", "leastAmount", "mostAmount"] as const;
const filterTexts = ["from", "to", "story", "text", "currency"] as const;

/** The view as a URL's fragment, without what the first screen has anyway. */
export function encodeView(view: View): string {
  const params = new URLSearchParams(encodeSubject(view.subject));
  for (const key of ["page", "overview", "lines", "layout", ...texts, ...switches] as const) {
    if (view[key] !== firstScreen[key]) params.set(key, String(view[key]));
  }
  for (const key of filterLists) {
    if (view.filter[key]?.length) params.set(key, view.filter[key].join("."));
  }
  for (const outlet of view.filter.outlets ?? []) params.append("outlet", outlet);
  for (const list of view.filter.lists ?? []) params.append("list", list);
  for (const attribute of view.filter.attributes ?? []) params.append("attribute", attribute);
  for (const key of [...filterNumbers, ...filterTexts, "confirmed", "surelyListed"] as const) {
    if (view.filter[key]) params.set(key, String(view.filter[key]));
  }
  for (const key of lists) {
    if (view[key].length > 0) params.set(key, view[key].join("."));
  }
  for (const { name, colour, members } of view.camps) {
    params.append("camp", `${[colour, ...members].join(".")} ${name}`);
  }
  if (view.zoom) params.set("zoom", [view.zoom.x, view.zoom.y, view.zoom.k].join("_"));
  if (view.arranged) {
    params.set("at", [...view.places].map(([key, { x, y }]) => `${key}_${x}_${y}`).join("."));
  }
  return params.toString();
}

function encodeSubject(subject: Subject): Record<string, string> {
  switch (subject.kind) {
    case "briefing":
      return {};
    case "entities":
      return { entity: subject.ids.join("."), ...(subject.tab && { tab: subject.tab }) };
    case "pair":
      return { pair: [subject.a, subject.b, subject.link].filter(Boolean).join(".") };
    case "path": {
      const options = [
        subject.hubs && "hubs",
        subject.denied && "denied",
        subject.depth !== pathSteps.usual && `steps${subject.depth}`,
        subject.choice > 0 && `choice${subject.choice}`,
      ].filter(Boolean);
      return { path: [subject.from, subject.to, ...options].join(".") };
    }
    case "question":
      return { ask: subject.text, ...(subject.query && { as: subject.query }) };
    case "article":
      return { article: [subject.id, subject.start, subject.end].join(".") };
  }
}

/** Reads a fragment. What makes no sense in it falls back to the first screen's. */
export function decodeView(fragment: string): View {
  const params = new URLSearchParams(fragment.replace(/^#/, ""));
  const places = decodePlaces(listIn(params, "at"));
  const overview = Number.parseInt(params.get("overview") ?? "", 10);
  const view: View = {
    ...firstScreen,
    page: pages.find((page) => page === params.get("page")) ?? firstScreen.page,
    layout: layoutKinds.find((kind) => kind === params.get("layout")) ?? firstScreen.layout,
    overview: Number.isNaN(overview) ? firstScreen.overview : clamp(overview, 0, largestView),
    lines: clamp(Number.parseInt(params.get("lines") ?? "", 10) || 0, 0, mostLines),
    subject: decodeSubject(params),
    filter: decodeFilter(params),
    places,
    arranged: places.size > 0,
    zoom: decodeZoom(params.get("zoom") ?? ""),
    camps: params.getAll("camp").flatMap(decodeCamp),
  };
  for (const key of texts) view[key] = params.get(key) ?? "";
  for (const key of lists) view[key] = listIn(params, key);
  for (const key of switches) if (params.has(key)) view[key] = params.get(key) === "true";
  return view;
}

function listIn(params: URLSearchParams, key: string): string[] {
  return (params.get(key) ?? "").split(".").filter(Boolean);
}

/** The server checks a filter's values, and names the one at fault. */
function decodeFilter(params: URLSearchParams): Filter {
  return tidyFilter({
    ...Object.fromEntries(filterLists.map((key) => [key, listIn(params, key)])),
    outlets: params.getAll("outlet"),
    lists: params.getAll("list"),
    attributes: params.getAll("attribute"),
    surelyListed: params.get("surelyListed") === "true",
    ...Object.fromEntries(filterNumbers.map((key) => [key, Number(params.get(key))])),
    ...Object.fromEntries(filterTexts.map((key) => [key, params.get(key)])),
    confirmed: params.get("confirmed") === "true",
  });
}

/** Drops the fields that filter nothing. */
export function tidyFilter(filter: Filter): Filter {
  return Object.fromEntries(
    Object.entries(filter).filter(([, value]) => (Array.isArray(value) ? value.length : value)),
  );
}

function decodeSubject(params: URLSearchParams): Subject {
  const text = params.get("ask");
  if (text) return { kind: "question", text, query: params.get("as") ?? "" };
  const ids = listIn(params, "entity");
  if (ids.length > 0) return { kind: "entities", ids, tab: params.get("tab") ?? "" };
  const [a, b, link = ""] = listIn(params, "pair");
  if (a && b) return { kind: "pair", a, b, link };
  const [from, to, ...options] = listIn(params, "path");
  if (from && to) {
    const [hubs, denied] = [options.includes("hubs"), options.includes("denied")];
    const number = (name: string): number =>
      Number(options.find((option) => option.startsWith(name))?.slice(name.length)) || 0;
    const depth = clamp(number("steps") || pathSteps.usual, 1, pathSteps.most);
    return { kind: "path", from, to, hubs, denied, depth, choice: number("choice") };
  }
  const [id, start, end] = listIn(params, "article");
  if (id) return { kind: "article", id, start: Number(start) || 0, end: Number(end) || 0 };
  return firstScreen.subject;
}

function decodePlaces(entries: string[]): Map<string, Point> {
  const places = new Map<string, Point>();
  for (const entry of entries) {
    const [, key, x, y] = /^(.+)_(-?\d{1,6})_(-?\d{1,6})$/.exec(entry) ?? [];
    if (key) places.set(key, { x: Number(x), y: Number(y) });
  }
  return places;
}

function decodeZoom(text: string): Zoom | undefined {
  const [x = Number.NaN, y = Number.NaN, k = 0] = text.split("_").map(Number);
  return Number.isFinite(x + y + k) && k > 0 ? { x, y, k } : undefined;
}

function decodeCamp(text: string): Camp[] {
  const [, colour, members, name] = /^(\d+)\.(\S+) (.+)$/s.exec(text) ?? [];
  if (!members || !name) return [];
  return [{ name, colour: Number(colour) % campColours.length, members: members.split(".") }];
}
