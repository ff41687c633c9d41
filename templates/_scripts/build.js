// Makes ../static/built: the scripts, the fonts, and the licences of what they hold.
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const outdir = "../static/built";
const fonts = { sans: "ibm-plex-sans", mono: "jetbrains-mono" };

const pages = existsSync("src/pages") ? readdirSync("src/pages").map((name) => `src/pages/${name}`) : [];

rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/site.ts", "src/workspace.ts", "src/authoring.ts", ...pages],
  outdir,
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: "es2022",
  metafile: true,
});

const packages = new Set(Object.keys(metafile.inputs).flatMap((file) => /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? []));
for (const [role, font] of Object.entries(fonts)) {
  packages.add(`@fontsource-variable/${font}`);
  copyFileSync(`node_modules/@fontsource-variable/${font}/files/${font}-latin-wght-normal.woff2`, `${outdir}/${role}.woff2`);
}
// Without a font that has a table for maths, sums, roots and brackets do not stretch, and not every system has one.
packages.add("@fontsource/stix-two-math");
copyFileSync("node_modules/@fontsource/stix-two-math/files/stix-two-math-latin-400-normal.woff2", `${outdir}/math.woff2`);
const licenses = [...packages].sort().map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8").trim()}\n`);
writeFileSync(`${outdir}/licenses.txt`, licenses.join(`\n${"-".repeat(72)}\n`));
