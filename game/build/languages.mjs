// Usage, in the folder that holds node_modules: node languages.mjs PO_FOLDER OUTPUT_FOLDER
// Compiles each .po file to a .mo file, and lists the languages in index.json.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [source, output] = process.argv.slice(2);
// An installed copy keeps its node_modules far from this file.
const { po, mo } = await import(pathToFileURL(resolve("node_modules/gettext-parser/index.js")));

const languages = [{ name: "English", tags: ["en"] }];
mkdirSync(output, { recursive: true });
for (const file of readdirSync(source).filter((name) => name.endsWith(".po")).sort()) {
  const catalogue = po.parse(readFileSync(join(source, file)));
  const { "X-Language-Name": name, "X-Language-Tags": tags } = catalogue.headers ?? {};
  if (!name || !tags) throw new Error(`${file} needs X-Language-Name and X-Language-Tags`);
  // As with msgfmt, what is fuzzy or unfinished stays in English.
  for (const messages of Object.values(catalogue.translations)) {
    for (const [id, { comments, msgstr }] of Object.entries(messages)) {
      if (id && (comments?.flag?.includes("fuzzy") || msgstr.includes(""))) delete messages[id];
    }
  }
  languages.push({ name, tags: tags.split(",").map((tag) => tag.trim()) });
  writeFileSync(join(output, `${languages.at(-1).tags[0]}.mo`), mo.compile(catalogue));
}
writeFileSync(join(output, "index.json"), JSON.stringify(languages));
