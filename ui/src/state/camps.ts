import type { SavedView } from "../api/types";
import { campColour, campColours } from "../scene/colours";
import { change, view } from "./navigation";
import type { Camp } from "./view";

/** An entity is in one camp at most, and a camp with no member is gone. */
function without(camps: Camp[], ids: string[]): Camp[] {
  return camps
    .map((camp) => ({ ...camp, members: camp.members.filter((id) => !ids.includes(id)) }))
    .filter(({ members }) => members.length > 0);
}

export function freeColour(): number {
  const { camps } = view.peek();
  return Math.max(
    0,
    campColours.findIndex((_, i) => camps.every(({ colour }) => colour !== i)),
  );
}

/** Adds members to the camp of that name, or founds it. */
export function joinCamp({ name, colour, members }: Camp): void {
  const { camps } = view.peek();
  const before = camps.find((camp) => camp.name === name)?.members ?? [];
  const all = [...new Set([...before, ...members])];
  change(`Put in the camp “${name}”`, {
    camps: [...without(camps, all), { name, colour, members: all }],
  });
}

export function leaveCamps(ids: string[]): void {
  change("Take out of a camp", { camps: without(view.peek().camps, ids) });
}

export function campsForApi(): SavedView["camps"] {
  return view.peek().camps.map(({ name, colour, members }) => ({
    name,
    colour: campColour(colour),
    entities: members,
  }));
}
