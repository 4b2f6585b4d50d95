import { placeKey, type Subject, type View } from "./view";

/** The view with today's id in place of each one that a merge or a new article has retired. */
export function redirected(view: View, redirects: Record<string, string>): View {
  const today = (id: string): string => redirects[id] ?? id;
  const all = (ids: string[]): string[] => [...new Set(ids.map(today))];
  const places = new Map(view.places);
  for (const [old, id] of Object.entries(redirects)) {
    const place = places.get(placeKey(old));
    const pinned = view.pins.includes(old) && !view.pins.includes(id);
    if (place && (pinned || !places.has(placeKey(id)))) places.set(placeKey(id), place);
  }
  return {
    ...view,
    subject: redirectedSubject(view.subject, today),
    added: all(view.added),
    hidden: all(view.hidden),
    pins: all(view.pins),
    folded: all(view.folded),
    root: today(view.root),
    camps: view.camps.map((camp) => ({ ...camp, members: all(camp.members) })),
    places,
  };
}

function redirectedSubject(subject: Subject, today: (id: string) => string): Subject {
  switch (subject.kind) {
    case "entities":
      return { ...subject, ids: [...new Set(subject.ids.map(today))] };
    case "pair": {
      const [a, b] = [today(subject.a), today(subject.b)];
      return { ...subject, a, b, link: a === subject.a && b === subject.b ? subject.link : "" };
    }
    case "path":
      return { ...subject, from: today(subject.from), to: today(subject.to) };
    default:
      return subject;
  }
}
