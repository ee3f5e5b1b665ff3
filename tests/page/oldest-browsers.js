/**
 * A linter: the page's styles use nothing that MDN's data says the oldest browsers lack.
 * tsconfig.json does the same for scripts, by typing them against the web of August 2022.
 */

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse, walk } from "css-tree";

const OLDEST = { safari_ios: 16, chrome_android: 105 };
/** Each is safe to go without, or stands beside its prefixed form. */
const OPTIONAL = ["cursor", "user-select", "-webkit-touch-callout", "-webkit-tap-highlight-color"];
/** Syntax that TypeScript's ES2022 accepts, but iOS 16.0 does not. */
const TOO_NEW_IN_SCRIPTS = /\(\?<[=!]|\bstatic\s*\{/;

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const page = new URL("../../bot/web/page/", import.meta.url);

/** The data on functions, wherever MDN has filed each among the types. */
const types = (tree) =>
  Object.entries(tree).flatMap((entry) => (entry[0] === "__compat" ? [] : [entry, ...types(entry[1])]));
const TYPES = Object.fromEntries(types(css.types).reverse());

function featureOf(node, { declaration, function: within }) {
  const { type, name, unit, property } = node;
  if (type === "NestingSelector") return css.selectors.nesting;
  if (type === "FeatureRange") return css["at-rules"].media.range_syntax;
  if (type === "Atrule") return css["at-rules"][name];
  if (type === "Declaration") return OPTIONAL.includes(property) ? null : css.properties[property];
  if (type === "Function") return TYPES[name];
  if (type.startsWith("Pseudo")) return css.selectors[name];
  if (type === "Identifier" && !within && !OPTIONAL.includes(declaration?.property))
    return css.properties[declaration?.property]?.[name];
  if (type !== "Dimension") return null;
  const viewport = { d: "dynamic", l: "large", s: "small" }[/^([dls])v/.exec(unit)?.[1]];
  return css.types.length[viewport ? `viewport_percentage_units_${viewport}` : unit];
}

const has = (feature, [browser, version]) =>
  [feature.__compat.support[browser]]
    .flat()
    .some((it) => !it.prefix && !it.flags && Number(String(it.version_added).replace("≤", "")) <= version);

const faults = [];
for (const file of readdirSync(page, { recursive: true }).filter((name) => /\.(css|js)$/.test(name))) {
  const text = readFileSync(new URL(file, page), "utf8");
  if (file.endsWith(".js")) {
    if (TOO_NEW_IN_SCRIPTS.test(text)) faults.push(`${file}: iOS 16 has no lookbehind and no static blocks`);
    continue;
  }
  const onParseError = (error) => faults.push(`${file}:${error.line}: ${error.message}. Is it nested?`);
  walk(parse(text, { positions: true, parseCustomProperty: true, onParseError }), function (node) {
    const nested = this.rule && (node.type === "Rule" || node.type === "Atrule");
    const feature = nested ? css.selectors.nesting : featureOf(node, this);
    const lacking = Object.entries(OLDEST).filter((oldest) => feature?.__compat && !has(feature, oldest));
    const what = nested ? "nesting" : (node.property ?? node.name ?? node.unit ?? node.type);
    if (lacking.length)
      faults.push(`${file}:${node.loc.start.line}: ${what} is too new for ${lacking.join("; ")}`);
  });
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
