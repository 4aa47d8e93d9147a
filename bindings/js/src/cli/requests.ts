// The outputs that a command line asks for, and the files that they become.

import { extname } from "node:path";

import type { Output } from "../engine.js";
import type { Format, Job } from "../protocol.js";
import type { EntryPoint } from "../types.js";
import type { Arguments } from "./arguments.js";
import { isStream, type OutputFile } from "./write.js";

export interface OutputRequest extends Job {
  path: string;
}

const SUFFIXES: Record<Format, string[]> = {
  spirv: [".spv"],
  spvasm: [".spvasm"],
  msl: [".metal", ".msl"],
  hlsl: [".hlsl"],
  dxil: [".dxil"],
  dxilasm: [".dxilasm"],
  glsl: [".glsl", ".vert", ".frag", ".comp"],
  wgsl: [".wgsl"],
  preprocessed: [],
  reflection: [".json"],
  rust: [".rs"],
  typescript: [".ts"],
  c: [".h"],
};
const FORMATS = Object.keys(SUFFIXES) as Format[];
const TARGETS = ["spirv", "msl", "hlsl", "glsl", "dxil"];
const STAGES: Record<string, EntryPoint["stage"]> = {
  ".vert": "vertex",
  ".frag": "fragment",
  ".comp": "compute",
};

const suffixOf = (path: string) => extname(path).toLowerCase();

/** What the table of flags calls this output. */
export function kindOf(format: Job["format"]): string {
  const others: Record<string, string> = { spvasm: "spirv", dxilasm: "dxil", preprocessed: "wgsl" };
  return others[format] ?? format;
}

export function outputRequests({ own, flags, targetFlags }: Arguments): OutputRequest[] {
  const [outputs, reflect] = [own.get("output") ?? [], own.get("reflect") ?? []];
  const chosen = own.get("format")?.map((name) => among(FORMATS, name, "format"))[0];
  targetFlags.forEach(({ target }) => among(TARGETS, target, "target"));

  const request = (path: string, format: Format): OutputRequest => {
    const kind = kindOf(format);
    // DXIL also has HLSL's flags.
    const added = targetFlags
      .filter(({ target }) => target === kind || (target === "hlsl" && kind === "dxil"))
      .flatMap((it) => it.flags);
    const stage = format === "glsl" ? STAGES[suffixOf(path)] : undefined;
    return { path, format, stage, flags: added.length > 0 ? [...flags, ...added] : undefined };
  };
  const prints = outputs.length === 0 && (reflect.length === 0 || chosen !== undefined);
  const requests = [
    ...(prints ? ["-"] : outputs).map((path) => request(path, chosen ?? formatOf(path))),
    ...reflect.map((path) => request(path, "reflection")),
  ];
  // Reflection tells of the other outputs.
  const isLast = ({ format }: Job) => Number(format === "reflection");
  return requests.sort((a, b) => isLast(a) - isLast(b));
}

function among<T extends string>(known: T[], given: string, kind: string): T {
  const found = known.find((name) => name === given);
  if (found) return found;
  throw new Error(`\`${given}\` is not a ${kind}; they are ${known.join(", ")}`);
}

function formatOf(path: string): Format {
  const format = FORMATS.find((it) => SUFFIXES[it].includes(suffixOf(path)));
  if (format ?? isStream(path)) return format ?? "spvasm";
  const known = Object.values(SUFFIXES).flat().join(" ");
  throw new Error(
    `cannot tell the format of \`${path}\`; give \`--format\`, or a suffix among ${known}`,
  );
}

/** Where a format gives several outputs, `out.glsl` stands for `out.ENTRY_POINT.glsl`. */
export function filesOf({ path, format, stage }: OutputRequest, outputs: Output[]): OutputFile[] {
  if (stage && outputs.length === 0) {
    throw new Error(`there is no ${stage} entry point to write to \`${path}\``);
  }
  if (path === "-" && process.stdout.isTTY && (format === "spirv" || format === "dxil")) {
    throw new Error("binary is not written to a terminal; give `-o FILE`");
  }
  if (outputs.length <= 1) return outputs.map((it) => ({ path, bytes: Buffer.from(it.content) }));
  if (!isStream(path)) {
    const suffix = extname(path);
    const stem = path.slice(0, path.length - suffix.length);
    return outputs.map((it) => ({
      path: `${stem}.${it.entryPoint?.name}${suffix}`,
      bytes: Buffer.from(it.content),
    }));
  }
  if (format === "dxil") {
    throw new Error("a stream takes one DXIL container; choose it with `--entry-point`");
  }
  const parts = outputs.flatMap(({ entryPoint, content }, index) => {
    const heading = `// entry point: ${entryPoint?.name} (${entryPoint?.stage})\n`;
    return [Buffer.from(index > 0 ? `\n${heading}` : heading), Buffer.from(content)];
  });
  return [{ path, bytes: Buffer.concat(parts) }];
}
