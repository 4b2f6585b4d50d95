import type { Size } from "../layout/model";

export interface Row {
  text: string;
  kind: "name" | "qualifier" | "standing" | "fate";
  baseline: number;
}

/** A name and the notes under it, broken into rows, with the room that they take. */
export interface Label extends Size {
  rows: Row[];
  major: boolean;
}

/** These match the rules for `.label` and `.caption` in graph.css. */
const family = '"Libre Franklin", system-ui, sans-serif';
const fonts = {
  major: `700 13.5px ${family}`,
  minor: `500 11.5px ${family}`,
  caption: `500 10.5px ${family}`,
  note: `450 10px ${family}`,
};
const widestLine = 106;

const context = new OffscreenCanvas(1, 1).getContext("2d");

/** Resolves once text can be measured in the font that will draw it. */
export async function fontsReady(): Promise<void> {
  await Promise.allSettled([document.fonts.load(fonts.minor, "aš")]);
}

export function measure(text: string, font: keyof typeof fonts): number {
  if (!context) return text.length * 8;
  context.font = fonts[font];
  return context.measureText(text).width;
}

/**
 * Sets a name on one row, or on two: before a bracket, or else near its middle. A long caption is
 * cut short. A standing never is, since its end may be an acquittal.
 */
export function setLabel(
  name: string,
  major: boolean,
  { caption = "", standing = "", harmed = false } = {},
): Label {
  const rows: Row[] = [];
  let [width, height] = [0, 0];
  const add = (text: string, kind: Row["kind"]): void => {
    height += kind !== "name" ? 11.5 : major ? 15 : 13;
    width = Math.max(width, measure(text, kind === "name" ? font : "note"));
    rows.push({ text, kind, baseline: height - 1.5 });
  };
  const font = major ? "major" : "minor";
  const names = measure(name, font) > widestLine * (caption ? 1.2 : 0.85) ? halves(name) : [name];
  names.forEach((row, i) => {
    add(shorten(row, font), i > 0 && row.startsWith("(") ? "qualifier" : "name");
  });
  if (caption) add(shorten(caption, "note"), "qualifier");
  for (const row of clauses(standing)) add(row, harmed ? "fate" : "standing");
  return { rows, major, width: width + 2, height: height + 2 };
}

/** Breaks a text into rows after its commas and semicolons, where it must. */
function clauses(text: string): string[] {
  const rows: string[] = [];
  for (const clause of text.split(/(?<=[;,]) /).filter(Boolean)) {
    const fits = rows.length > 0 && measure(`${rows.at(-1)} ${clause}`, "note") <= widestLine * 1.3;
    rows.push(fits ? `${rows.pop()} ${clause}` : clause);
  }
  return rows;
}

function halves(name: string): string[] {
  const qualifier = name.indexOf(" (");
  if (qualifier > 0 && qualifier < 24) return [name.slice(0, qualifier), name.slice(qualifier + 1)];
  const middle = name.length / 2;
  const [gap] = [...name.matchAll(/\s/g)]
    .map((match) => match.index)
    .sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  return gap === undefined ? [name] : [name.slice(0, gap), name.slice(gap + 1)];
}

function shorten(line: string, font: keyof typeof fonts): string {
  const limit = widestLine * 1.3;
  if (measure(line, font) <= limit) return line;
  const letters = [...line].slice(0, 40);
  while (letters.length > 1 && measure(`${letters.join("")}…`, font) > limit) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}
