import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

const source = join(import.meta.dirname, "..", "src");

const layers = [
  "api",
  "layout",
  "words",
  "scene",
  "state",
  "parts",
  "dialogs",
  "intake",
  "graph",
  "timeline",
  "panel",
  "pages",
  "export",
  "lists",
  "ask",
  "bar",
  "styles",
];

test("a folder imports only from the folders before it", () => {
  const folders = readdirSync(source, { withFileTypes: true }).filter((e) => e.isDirectory());
  const backwards = folders.flatMap(({ name: layer }) =>
    readdirSync(join(source, layer)).flatMap((file) =>
      [...readFileSync(join(source, layer, file), "utf8").matchAll(/"\.\.\/(\w+)/g)]
        .filter(
          ([, other = ""]) => !layers.slice(0, Math.max(0, layers.indexOf(layer))).includes(other),
        )
        .map(([, other]) => `${layer}/${file} imports ${other}`),
    ),
  );
  assert.deepEqual(backwards, []);
});
