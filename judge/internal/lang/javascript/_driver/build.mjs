// @ts-check
// Bundles each implied library as a script whose value is a function that returns it, under its packages' licences.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

/** @param {string} folder */
function notice(folder) {
  const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!licence) throw new Error(`${folder} has no licence file`);
  return `/*! ${name} ${version}\n\n${readFileSync(`${folder}/${licence}`, "utf8").trim()}\n*/\n`;
}

for (const name of ["lodash", "queues"]) {
  const { metafile, outputFiles } = await build({
    entryPoints: [`libraries/${name}.mjs`],
    bundle: true,
    minify: true,
    keepNames: name === "queues",
    globalName: "library",
    legalComments: "none",
    target: "node18",
    metafile: true,
    write: false,
  });
  const packages = new Set(Object.keys(metafile.inputs).flatMap((file) => file.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const notices = [...packages].sort().map(notice).join("");
  writeFileSync(`bundles/${name}.js`, `${notices}(() => {\n${outputFiles[0].text}return library.default;\n})();\n`);
}
