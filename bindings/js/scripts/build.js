// Builds the package into `dist`.

import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";

import { buildWasm, ROOT } from "./cargo.js";
import { flagTypes, reflectionTypes } from "./generate.js";
import { shrink } from "./shrink.js";

/** Gives its path. Shrinking takes a minute, so the result is kept beside Cargo's. */
function shrunkModule() {
  const built = buildWasm("wgslc-wasm");
  const shrunk = built.replace(/wasm$/, "shrunk.wasm");
  /** @param {string} path */
  const changed = (path) => fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if ([built, "scripts/shrink.js"].some((source) => changed(source) > changed(shrunk))) {
    console.error("Shrinking the module");
    fs.writeFileSync(`${shrunk}.part`, shrink(fs.readFileSync(built)));
    fs.renameSync(`${shrunk}.part`, shrunk);
  }
  return shrunk;
}

process.chdir(join(ROOT, "bindings", "js"));
const wasm = fs.readFileSync(process.env.WGSLC_WASM ?? shrunkModule());
const { version } = JSON.parse(fs.readFileSync("package.json", "utf8"));
const schema = fs.readFileSync(join(ROOT, "docs", "reflection.schema.json"), "utf8");

fs.mkdirSync("src/generated", { recursive: true });
fs.writeFileSync("src/generated/flags.ts", flagTypes(wasm, version));
fs.writeFileSync("src/generated/reflection.ts", await reflectionTypes(schema));

fs.rmSync("dist", { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: ["ignore", 2, 2] });
fs.chmodSync("dist/cli/main.js", 0o755);
fs.writeFileSync("dist/wgslc.wasm", wasm);
for (const file of ["docs/authors/errors.md", "LICENSE-MIT", "LICENSE-APACHE"]) {
  fs.copyFileSync(join(ROOT, file), join("dist", file.replace(/.*\//, "")));
}
