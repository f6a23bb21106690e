// Bundles src/ into ../assets/. With --compare it writes nothing, and fails if
// the committed files differ from what it would write. With --packages it only lists those that it bundles.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const { outputFiles, metafile } = await build({
  entryPoints: [
    { in: "src/main.ts", out: "page" },
    { in: "src/styles/index.css", out: "page" },
  ],
  outdir: "../assets",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  lineLimit: 200,
  metafile: true,
  write: false,
});

// The bundled packages' licences ask to travel with their code.
const packages = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
);
const licences = new Set(
  [...new Set(packages)].sort().map((folder) => readFileSync(`${folder}/LICENSE`, "utf8").trim()),
);
const notice = `/*! This file holds CodeMirror, Lezer and their dependencies.\n\n${[...licences].join("\n\n")}\n*/\n`;

for (const { path, text } of outputFiles) {
  const whole = path.endsWith(".js") ? text + notice : text;
  if (process.argv.includes("--packages")) {
    console.log(packages.join("\n"));
  } else if (!process.argv.includes("--compare")) {
    writeFileSync(path, whole);
  } else if (readFileSync(path, "utf8") !== whole) {
    console.error(`${path} does not match its source: run \`npm run build\` and commit the result`);
    process.exitCode = 1;
  }
}
