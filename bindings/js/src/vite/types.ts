// The types of an imported shader. For `./sky.wgsl` TypeScript finds `./sky.wgsl.ts`, while Vite
// takes the shader itself.

import { existsSync, readFileSync, writeFileSync } from "node:fs";

import { reasonOf } from "../messages.js";

const HEADING =
  "// The types of the shader beside this file. The wgslc plugin for Vite rewrites it.";

/** Gives the reason if they cannot be written. */
export function writeTypes(shader: string, hostCode: string): string | undefined {
  const path = `${shader}.ts`;
  const declarations = hostCode.slice(hostCode.indexOf("\n"));
  const text = `${HEADING}${declarations}\ndeclare const $code: string;\nexport default $code;\n`;
  try {
    const earlier = existsSync(path) ? readFileSync(path, "utf8") : HEADING;
    if (!earlier.startsWith(HEADING))
      return `\`${path}\` is not the plugin's, and is left as it is`;
    if (earlier.replaceAll("\r\n", "\n") !== text) writeFileSync(path, text);
    return undefined;
  } catch (error) {
    return `cannot write \`${path}\`: ${reasonOf(error)}`;
  }
}
