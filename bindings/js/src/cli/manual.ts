// What `--help` and `--explain` print.

import { readFileSync } from "node:fs";

import { type CommandFlag, isAvailable, OWN_FLAGS } from "./arguments.js";

export function help(table: readonly CommandFlag[]): string {
  let text = "Compiles WGSL shaders to SPIR-V, MSL, HLSL, DXIL and GLSL\n\n";
  text += "Usage: wgslc [OPTIONS] <INPUT>\n       wgslc [OPTIONS] --check <INPUT>...\n";
  let lastHeading;
  for (const { name, short, heading, help, value } of [
    ...OWN_FLAGS,
    ...table.filter(isAvailable),
  ]) {
    if (heading !== lastHeading) text += `\n${(lastHeading = heading)}:\n`;
    const usage = `${short ? `-${short},` : "   "} --${name}${value ? ` <${value.placeholder}>` : ""}`;
    const choices = value?.choices?.length ? ` [possible values: ${value.choices.join(", ")}]` : "";
    text += `  ${usage}\n          ${help}${choices}\n`;
  }
  return `${text}\nExit status: 0 for success, 1 when a shader is rejected, 2 for wrong usage or failed IO.\n`;
}

export function explain(given: string): string {
  // A lint is also known by the name of its rule.
  const code = given.replace(/^wgslc\./, "").replaceAll("_", "-");
  const manual = readFileSync(new URL("../errors.md", import.meta.url), "utf8");
  const sections = manual.replaceAll("\r", "").split("\n## ");
  const section = sections.find((it) => it.startsWith(`${code}\n`));
  if (section === undefined) throw new Error(`no diagnostic has the code \`${code}\``);
  const example = (_: string, kind: string, lines: string) =>
    (kind === "wrong" ? "Wrong:\n" : "Right:\n") + lines.replace(/.*\n/g, "    $&");
  const text = `${section.slice(code.length).trim()}\n`;
  return `${code}\n\n${text.replace(/^```wgsl,(wrong|right)\n([^]*?)^```\n/gm, example)}`;
}
