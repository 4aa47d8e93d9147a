// Writes the types that come from the compiler: those of its options, and that of reflection.

import { compile } from "json-schema-to-typescript";

/** @typedef {import("../src/types.js").Flag} Flag */

/**
 * The table of flags. This asks the module itself, as the package is not compiled yet.
 * @param {BufferSource} wasm
 * @returns {Flag[]}
 */
function flagsOf(wasm) {
  const module = new WebAssembly.Module(wasm);
  const host = Object.fromEntries(
    WebAssembly.Module.imports(module).map(({ name }) => [name, send]),
  );
  const { exports } = new WebAssembly.Instance(module, { host });
  let json = "";
  /** @param {number} start @param {number} length */
  function send(start, length) {
    const { buffer } = /** @type {WebAssembly.Memory} */ (exports.memory);
    json = Buffer.from(buffer, start, length).toString();
  }
  /** @type {() => void} */ (exports.describe)();
  return JSON.parse(json);
}

/** @param {Flag} flag */
function typeOf({ name, value, repeats }) {
  if (value === null) return "boolean";
  if (name === "pull-vertices") return "readonly (object | null)[] | string";
  if (value.notation === "named-path") return "Readonly<Record<string, string>>";
  const word = value.notation === "path" ? "string" : "string | number";
  const one = value.choices.map((choice) => JSON.stringify(choice)).join(" | ") || word;
  const isList = repeats || value.notation === "list" || value.notation === "names";
  const list = isList ? ` | readonly (${one})[]` : "";
  const isTable = value.placeholder.includes("=");
  return one + list + (isTable ? " | Readonly<Record<string, string | number | boolean>>" : "");
}

/**
 * @param {BufferSource} wasm
 * @param {string} version
 */
export function flagTypes(wasm, version) {
  const keys = flagsOf(wasm).map((flag) => {
    const usage = flag.value ? ` (\`${flag.value.placeholder}\`)` : "";
    return `  /** ${flag.help}${usage}. */\n  "${flag.name}"?: ${typeOf(flag)} | undefined;\n`;
  });
  return `export const VERSION = "${version}";\n\nexport interface FlagOptions {\n${keys.join("")}}\n`;
}

/** @param {string} schema */
export function reflectionTypes(schema) {
  const options = { bannerComment: "", additionalProperties: false };
  return compile({ ...JSON.parse(schema), title: "Reflection" }, "Reflection", options);
}
