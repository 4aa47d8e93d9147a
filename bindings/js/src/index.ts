// The package, for a page or a worker. `node/index.ts` is the same for Node.

import { Compiler } from "./compiler.js";

export type { Compiler };
export type { Reflection } from "./generated/reflection.js";
export { OptionError, type Options, type OptionValue } from "./options.js";
export type * from "./types.js";

/** The file `wgslc.wasm`, or where to get it. */
export type WasmSource = string | URL | Response | BufferSource | WebAssembly.Module;

/** Gets the WebAssembly module, which by default lies beside this file. */
export async function load(
  wasm: WasmSource = new URL("./wgslc.wasm", import.meta.url),
): Promise<Compiler> {
  if (typeof wasm === "string" || wasm instanceof URL) return load(await fetch(wasm));
  if (wasm instanceof ArrayBuffer || ArrayBuffer.isView(wasm)) {
    return new Compiler(await WebAssembly.compile(wasm as BufferSource));
  }
  if (!isResponse(wasm)) return new Compiler(wasm);
  if (!wasm.ok) throw new Error(`cannot get ${wasm.url}: the status is ${wasm.status}`);
  // Streaming takes no other type, and not every server knows this one.
  const canStream = wasm.headers.get("content-type") === "application/wasm";
  return load(await (canStream ? WebAssembly.compileStreaming(wasm) : wasm.arrayBuffer()));
}

const isResponse = (wasm: WasmSource): wasm is Response => !(wasm instanceof WebAssembly.Module);
