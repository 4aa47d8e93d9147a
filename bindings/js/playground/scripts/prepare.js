// Installs and builds whatever the page needs that is missing or out of date, so that one command
// serves it from a fresh clone.

import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const playground = join(import.meta.dirname, "..");
const npmPackage = join(playground, "..");
const repository = join(npmPackage, "../..");

/**
 * When a file, or the newest file in a folder, was changed; 0 if there is none.
 * @param {string} path
 * @returns {number}
 */
function changed(path) {
  const status = statSync(path, { throwIfNoEntry: false });
  if (!status?.isDirectory()) return status?.mtimeMs ?? 0;
  return Math.max(0, ...readdirSync(path).map((name) => changed(join(path, name))));
}

/**
 * @param {string} command
 * @param {string} cwd
 */
function run(command, cwd) {
  console.log(`Running \`${command}\` in ${cwd}`);
  const { status } = spawnSync(command, { cwd, shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} folder */
function install(folder) {
  const installed = changed(join(folder, "node_modules/.package-lock.json"));
  if (installed < changed(join(folder, "package-lock.json"))) run("npm ci --include=dev", folder);
}

const sources = [
  "src",
  "backends",
  "grammar",
  "Cargo.lock",
  "bindings/js/scripts",
  "bindings/js/src",
  "bindings/js/wasm/src",
];
const built = changed(join(npmPackage, "dist/wgslc.wasm"));
if (sources.some((source) => changed(join(repository, source)) > built)) {
  install(npmPackage);
  run("npm run build", npmPackage);
}
install(playground);
