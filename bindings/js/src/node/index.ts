// The package for Node, which has files.

import { readFile } from "node:fs/promises";

import { type Compiler, load as loadAnywhere, type WasmSource } from "../index.js";
import { WASM } from "./disk.js";

export * from "../index.js";
export { readShader } from "./disk.js";

/** Gets the WebAssembly module. A string is a path here. */
export async function load(wasm: WasmSource = WASM): Promise<Compiler> {
  const isFile = typeof wasm === "string" || (wasm instanceof URL && wasm.protocol === "file:");
  return loadAnywhere(isFile ? await readFile(wasm) : wasm);
}
