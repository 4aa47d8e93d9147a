// Reads the command line, by the module's table of flags.

import { parseArgs } from "node:util";

import type { Engine } from "../engine.js";
import { readText } from "../node/disk.js";
import type { FlagUse } from "../protocol.js";
import type { Flag } from "../types.js";

export type CommandFlag = Pick<Flag, "name" | "short" | "heading" | "help" | "repeats"> & {
  value: { placeholder: string; choices?: string[] } | null;
};

export interface Arguments {
  inputs: string[];
  /** The values of each flag that is the command's own. */
  own: Map<string, string[]>;
  flags: FlagUse[];
  /** Those of `--for`. */
  targetFlags: { target: string; flags: FlagUse[] }[];
}

function own(spelling: string, placeholder: string, help: string, repeats = false): CommandFlag {
  const [name = "", short = null] = spelling.split(" ");
  const value = placeholder ? { placeholder } : null;
  return { name, short, heading: "Options", help, repeats, value };
}

export const OWN_FLAGS = [
  own(
    "output o",
    "FILE",
    "Write this file instead of standard output; its suffix picks the format",
    true,
  ),
  own("format", "FORMAT", "The format, whatever the suffix [default: spvasm]"),
  own(
    "reflect",
    "FILE",
    "Also write the shader's interface, and each output's names and slots, as JSON",
  ),
  own(
    "check",
    "",
    "Write nothing; check the module, and any entry point, overrides and limits that are given",
  ),
  own("for", "TARGET> <FLAGS", "Give flags to one target, as in --for msl '--bind 0:1=5'", true),
  own("explain", "CODE", "Describe a diagnostic's code, with a wrong and a right example"),
  own("message-format", "FORMAT", "How to write diagnostics to standard error: human or json"),
  own("help h", "", "Print help"),
  own("version V", "", "Print version"),
];

const NATIVE_FLAGS = new Set(
  "out-dir depfile depfile-for validate watch completions man config unset variant glsl-stage find-glsl".split(
    " ",
  ),
);

export const needsNative = (what: string): Error =>
  new Error(`${what} needs the native command, which \`cargo install\` builds`);

export const isAvailable = (flag: CommandFlag): boolean => !NATIVE_FLAGS.has(flag.name);

export function parse(args: string[], engine: Engine, ownFlags = OWN_FLAGS): Arguments {
  const known = new Map([...ownFlags, ...engine.flags].map((flag) => [flag.name, flag]));
  const configure = ({ name, short, value }: CommandFlag) =>
    [name, { type: value ? "string" : "boolean", ...(short && { short }) }] as const;
  const options = Object.fromEntries([...known.values()].map(configure));
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });

  const parsed: Arguments = { inputs: [], own: new Map(), flags: [], targetFlags: [] };
  const seen = new Set<string>();
  for (const token of tokens) {
    if (token.kind === "positional") parsed.inputs.push(token.value);
    if (token.kind !== "option") continue;
    const { name, rawName, inlineValue } = token;
    const flag = known.get(name);
    const value =
      inlineValue && !rawName.startsWith("--") ? token.value?.replace(/^=/, "") : token.value;
    if (NATIVE_FLAGS.has(name)) throw needsNative(`\`--${name}\``);
    if (seen.has(name) && !flag?.repeats) throw new Error(`\`--${name}\` cannot be given twice`);
    seen.add(name);
    if (flag?.value && (value === undefined || (!inlineValue && /^-./.test(value)))) {
      throw new Error(`a value is required for '--${name} <${flag.value.placeholder}>'`);
    }
    if (flag === undefined || !ownFlags.includes(flag)) {
      parsed.flags.push([name, name === "pull-vertices" ? readText(value ?? "") : (value ?? null)]);
    } else if (name === "for") {
      // Its second value starts with a dash, so the rest is read afresh.
      const [words, ...rest] = args.slice(token.index + (inlineValue ? 1 : 2));
      if (words === undefined) throw new Error("`--for` takes a target and its flags");
      const whole = parse([...args.slice(0, token.index), ...rest], engine);
      whole.targetFlags.unshift({ target: value ?? "", flags: parseTargetFlags(words, engine) });
      return whole;
    } else if (!flag.value && value !== undefined) {
      throw new Error(`unexpected value '${value}' for '--${name}', which takes none`);
    } else {
      parsed.own.set(name, [...(parsed.own.get(name) ?? []), value ?? ""]);
    }
  }
  return { ...parsed, flags: engine.sorted(parsed.flags) };
}

function parseTargetFlags(words: string, engine: Engine): FlagUse[] {
  const { inputs, flags } = parse(words.split(/\s+/).filter(Boolean), engine, []);
  const shared = flags.find(([name]) => engine.flag(name)?.changesModule);
  if (shared) throw needsNative(`\`--${shared[0]}\` in \`--for\``);
  if (inputs.length > 0) throw new Error(`unexpected argument '${inputs[0]}' in \`--for\``);
  return flags;
}
