// Spells an object of options as flags. The module parses their values.

import type { FlagOptions } from "./generated/flags.js";
import type { FlagUse } from "./protocol.js";
import type { Flag } from "./types.js";

/** Each key but `reflect` is the long name of a flag, as in the options file. */
export interface Options extends FlagOptions {
  /** Have `compile` give reflection too, with the names and slots of its outputs. */
  reflect?: boolean | undefined;
}

type Word = string | number | boolean;

export type OptionValue = Word | readonly Word[] | Readonly<Record<string, Word>>;

/** An option is unknown, has a bad value, or names a file that is not there. */
export class OptionError extends Error {
  override name = "OptionError";
}

export function toFlags(options: Options, find: (name: string) => Flag | undefined): FlagUse[] {
  const uses: FlagUse[] = [];
  for (const [name, value] of Object.entries(options) as [string, OptionValue | undefined][]) {
    const flag = find(name);
    if (name === "reflect" || value === undefined || (value === false && flag)) continue;
    uses.push(...values(flag, value).map((text): FlagUse => [name, text]));
  }
  return uses;
}

function values(flag: Flag | undefined, value: OptionValue): (string | null)[] {
  // The module has the message for an unknown name.
  if (flag === undefined || value === true) return [null];
  if (typeof value !== "object") return [String(value)];
  if (value === null) throw new OptionError(`\`${flag.name}\` cannot be null`);
  if (flag.name === "pull-vertices") return [JSON.stringify(value)];
  if (!Array.isArray(value)) return Object.entries(value).map(([key, it]) => `${key}=${it}`);
  const isOneValue = flag.value?.notation === "list";
  return isOneValue ? [value.join(",") || "none"] : value.map(String);
}
