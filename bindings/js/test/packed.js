// Packs the package, installs the file outside the checkout, and runs the tests on it there.
// usage: WGSLC=NATIVE_COMMAND node test/packed.js [TEST...]

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

import { ROOT } from "../scripts/cargo.js";

/** A little above the size that docs/hosts/javascript.md gives, so that growth is noticed. */
const MOST_BYTES = 1_800_000;

const source = join(ROOT, "bindings", "js");
const { devDependencies } = JSON.parse(fs.readFileSync(join(source, "package.json"), "utf8"));
const project = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "wgslc-")));
process.on("exit", () => fs.rmSync(project, { recursive: true, maxRetries: 5 }));

/** @param {string} cwd @param {string[]} args */
const npm = (cwd, ...args) => execFileSync("npm", args, { cwd, stdio: "inherit" });

npm(source, "pack", "--silent", "--pack-destination", project);
const packed = join(project, String(fs.readdirSync(project)[0]));
const { size } = fs.statSync(packed);
console.log(`the packed file has ${size} bytes`);
assert.ok(size < MOST_BYTES);

fs.writeFileSync(join(project, "package.json"), '{ "type": "module" }');
const tools = ["vite", "typescript"].map((name) => `${name}@${devDependencies[name]}`);
npm(project, "install", "--silent", "--prefer-offline", packed, ...tools);

fs.cpSync(join(source, "test"), join(project, "test"), { recursive: true });
const all = fs.readdirSync(join(source, "test")).filter((name) => name.endsWith(".test.js"));
const tests = process.argv.length > 2 ? process.argv.slice(2) : all;
const WGSLC = resolve(process.env.WGSLC ?? join(ROOT, "target", "debug", "wgslc"));
const env = { ...process.env, WGSLC, WGSLC_CHECKOUT: ROOT };
const args = ["--test", "--test-reporter=spec", ...tests.map((name) => join("test", name))];
process.exitCode =
  spawnSync(process.execPath, args, { cwd: project, env, stdio: "inherit" }).status ?? 1;
