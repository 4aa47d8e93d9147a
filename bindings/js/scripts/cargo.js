// Builds a crate of the workspace for WebAssembly, and gets a toolchain for that if need be.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

const TARGET = "wasm32-unknown-unknown";
/** From conda-forge. The compiler and the target's library must be of one build. */
const OWN_RUST = "1.96.0";
const OWN_TOOLCHAIN = join(homedir(), ".cache", "wgslc", "wasm");
/** What the library promises to fit in. */
const STACK_BYTES = 2 << 20;

/**
 * `npm pack` prints the file's name, so all else goes to standard error.
 * @param {string} command
 * @param {string[]} args
 */
const succeeds = (command, ...args) =>
  spawnSync(command, args, { cwd: ROOT, stdio: ["ignore", 2, 2] }).status === 0;

function hasTarget() {
  const args = ["--print", "target-libdir", "--target", TARGET];
  const { status, stdout } = spawnSync("rustc", args, { cwd: ROOT, encoding: "utf8" });
  return status === 0 && existsSync(stdout.trim());
}

/** The folders to put first in the PATH, so that its Rust has the target. */
function toolchain() {
  if (hasTarget()) return [];
  if (!existsSync(join(OWN_TOOLCHAIN, "lib", "rustlib", TARGET))) {
    if (succeeds("rustup", "target", "add", TARGET) && hasTarget()) return [];
    console.error(`rustup cannot add ${TARGET}, so a Rust that has it goes in ${OWN_TOOLCHAIN}`);
    const packages = [`rust=${OWN_RUST}`, `rust-std-${TARGET}=${OWN_RUST}`];
    const args = ["create", "-y", "-q", "-p", OWN_TOOLCHAIN, "-c", "conda-forge", ...packages];
    if (!["micromamba", "mamba", "conda"].some((installer) => succeeds(installer, ...args))) {
      console.error(`error: install Rust's target ${TARGET}, or micromamba, which can get it`);
      process.exit(2);
    }
  }
  return [join(OWN_TOOLCHAIN, "bin")];
}

/**
 * Gives the path of the module.
 * @param {string} crate
 */
export function buildWasm(crate) {
  // A folder of its own, as this may be another compiler than that of native builds.
  const folder = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "wasm");
  const flags = [
    `-Clink-arg=-zstack-size=${STACK_BYTES}`,
    "-Cstrip=symbols",
    "-Clink-arg=--compress-relocations",
    // The messages of panics name source files.
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`,
  ];
  const PATH = [...toolchain(), process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") };
  const args = ["-p", crate, "--release", "--target", TARGET, "--target-dir", folder];
  execFileSync("cargo", ["build", ...args], { cwd: ROOT, env, stdio: ["ignore", 2, 2] });
  return join(folder, TARGET, "release", `${crate.replaceAll("-", "_")}.wasm`);
}
