import type { Size } from "../layout/model";

/** A name broken into lines, with the room that it takes. */
export interface Label extends Size {
  lines: string[];
  major: boolean;
  lineHeight: number;
}

/** These match the rules for `.label` and `.caption` in graph.css. */
const family = '"Libre Franklin", system-ui, sans-serif';
const fonts = {
  major: `700 13.5px ${family}`,
  minor: `500 11.5px ${family}`,
  caption: `450 10.5px ${family}`,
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

/** Sets a name on one line, or on two: before a bracket, or else near its middle. */
export function setLabel(name: string, major: boolean): Label {
  const font = major ? "major" : "minor";
  const lines = (measure(name, font) > widestLine * 0.85 ? halves(name) : [name]).map((line) =>
    shorten(line, font),
  );
  const lineHeight = major ? 15 : 13;
  const width = Math.max(...lines.map((line) => measure(line, font))) + 2;
  return { lines, major, lineHeight, width, height: lines.length * lineHeight + 2 };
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
