/**
 * Writes to a folder TypeScript's library as the browsers in browsers.json have it, by MDN's data.
 *
 * A member that one of them lacks becomes optional, so tsc refuses it unless the code looks first.
 */
import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { api } = require("@mdn/browser-compat-data");
const { ios, ...others } = require("./browsers.json");
const oldest = Object.entries({ ...others, safari_ios: ios });

// The newest edition of the language whose whole library they all have.
const LIBRARIES = "ES2023,DOM,DOM.Iterable";
// A comment's last line links to MDN, and the declaration follows.
const DOCUMENTED = /\/docs\/Web\/API\/([\w/]+)\)\s*\*\/\n(.*)/g;

const isAtMost = (a, b) => a.replace("≤", "").localeCompare(b, "en", { numeric: true }) <= 0;

function isLacking(page) {
  const [owner, member] = page.split("/");
  // A laptop's Safari lacks these, but sends no touches either.
  if (owner.startsWith("Touch")) return false;
  const support = (member ? api[owner]?.[member] : api[owner])?.__compat.support;
  const has = ([browser, version]) =>
    [support[browser]].flat().some((way) => {
      if (!way.version_added || way.flags || way.prefix || way.alternative_name) return false;
      const wasRemoved = way.version_removed && isAtMost(way.version_removed, version);
      return isAtMost(way.version_added, version) && !wasRemoved;
    });
  return support && !oldest.every(has);
}

function weakened(library) {
  const globals = new Set();
  const text = library.replace(DOCUMENTED, (all, page, line) => {
    if (!isLacking(page)) return all;
    globals.add(line.match(/^(?:interface|declare \w+) (\w+)/)?.[1]);
    return all.replace(/(\n +(?:readonly )?\w+)([(<:].*)$/, "$1?$2");
  });
  // A global cannot be optional, so it goes.
  return text.replace(/^(declare (?:var|function) )(\w+)/gm, (all, keyword, name) =>
    globals.has(name) ? `${keyword}lacking_${name}` : all,
  );
}

const listed = `tsc --ignoreConfig --listFilesOnly --lib ${LIBRARIES} src/swagger.d.ts`;
const files = execSync(listed, { encoding: "utf8" }).match(/^.*\blib\.[\w.]+\.d\.ts/gm);
const library = files.map((file) => readFileSync(file, "utf8").replaceAll("\r", "")).join("\n");
writeFileSync(
  `${process.argv[2]}/platform.d.ts`,
  weakened(library).replace(/^\/\/\/ <reference.*/gm, ""),
);
