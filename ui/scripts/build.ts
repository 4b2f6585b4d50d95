/** Makes dist/ from src/. With --check it only reports whether dist/ is up to date. */
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

const root = join(import.meta.dirname, "..");
const dist = join(root, "dist");
const checking = process.argv.includes("--check");

const { outputFiles, metafile } = await build({
  absWorkingDir: root,
  entryPoints: [
    { in: "src/main.tsx", out: "app" },
    { in: "src/styles/app.css", out: "app" },
    { in: "src/layout/worker.ts", out: "layout" },
    "src/index.html",
    "src/icon.svg",
  ],
  loader: { ".woff2": "file", ".html": "copy", ".svg": "copy" },
  assetNames: "[name]",
  outdir: dist,
  bundle: true,
  minify: true,
  target: "es2023",
  metafile: true,
  write: false,
});

/** The licence of each package that went into the bundle. */
function notices(): string {
  const packages = Object.keys(metafile.inputs).flatMap(
    (path) => /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
  );
  return [...new Set(packages)]
    .sort()
    .map(
      (name) => `${name}\n\n${readFileSync(join(root, "node_modules", name, "LICENSE"), "utf8")}`,
    )
    .join(`\n${"-".repeat(72)}\n\n`);
}

const files = new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
files.set("notices.txt", Buffer.from(notices()));

mkdirSync(dist, { recursive: true });
const present = readdirSync(dist);
const stale = [...new Set([...present, ...files.keys()])].filter((name) => {
  const wanted = files.get(name);
  return !wanted || !present.includes(name) || !readFileSync(join(dist, name)).equals(wanted);
});

if (!checking) {
  for (const name of stale) {
    const contents = files.get(name);
    if (contents) writeFileSync(join(dist, name), contents);
    else rmSync(join(dist, name));
  }
} else if (stale.length > 0) {
  console.error(`ui/dist does not match its source (${stale.join(", ")}); run "npm run build"`);
  process.exit(1);
}
