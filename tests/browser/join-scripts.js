/**
 * `node join-scripts.js FOLDER ENTRY...` joins each entry with all that it imports, in place.
 *
 * Each file that was taken in is replaced by one that passes on its exports from the joined script.
 * So a test that imports it gets the very objects that the page is using.
 */

import { readFileSync, writeFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { argv, chdir } from "node:process";

const [folder, ...entries] = argv.slice(2);
chdir(folder);
const { build } = await import("esbuild"); // It notes the working directory as it loads.

const OPTIONS = { format: "esm", outdir: "out", write: false, metafile: true, charset: "utf8" };

/** Addresses that a file works out from its own must stay as they were. */
const keepingAddresses = {
  name: "keeping-addresses",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.js$/ }, ({ path }) => {
      const address = JSON.stringify(`/${relative(".", path).replaceAll(sep, "/")}`);
      const own = `new URL(${address}, location.href).href`;
      return { contents: readFileSync(path, "utf8").replaceAll("import.meta.url", own) };
    }),
};

const joined = (input) =>
  build({ ...OPTIONS, ...input, bundle: true, keepNames: true, plugins: [keepingAddresses] });

/** The names that each file exports, for all that the entry imports, however indirectly. */
async function exportsUnder(entry) {
  const { inputs } = (await joined({ entryPoints: [entry] })).metafile;
  const entryPoints = Object.keys(inputs).filter((file) => file !== entry);
  const { outputs } = (await build({ ...OPTIONS, entryPoints })).metafile;
  return Object.values(outputs).map(({ entryPoint, exports }) => [entryPoint, exports]);
}

/** The new text of each file. */
async function join(entry) {
  const lines = [`export * from "./${entry}";`];
  const texts = {};
  for (const [file, names] of await exportsUnder(entry)) {
    const alias = (name) => JSON.stringify(`${file}#${name}`);
    lines.push(`export { ${names.map((name) => `${name} as ${alias(name)}`)} } from "./${file}";`);
    texts[file] =
      `export { ${names.map((name) => `${alias(name)} as ${name}`)} } from "/${entry}";`;
  }
  const { outputFiles } = await joined({ stdin: { contents: lines.join("\n"), resolveDir: "." } });
  return { ...texts, [entry]: outputFiles[0].text };
}

// Where two entries share a file, each has its own copy, and an import gets that of the later one.
const texts = Object.assign({}, ...(await Promise.all(entries.map(join))));
for (const [file, text] of Object.entries(texts)) writeFileSync(file, text);
