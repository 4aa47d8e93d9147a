import type { Flag } from "wgslc";

/** Options as the form holds them, by flag: `true` for a switch, or else the text that was typed. */
export type Settings = Record<string, string | true>;

/** The source is never GLSL, and a link must not lift the limit on the compiler's work. */
const withheld = ["glsl-stage", "find-glsl", "budget"];

/** A page also has no files to name. */
export function isOffered({ name, value }: Flag): boolean {
  return !withheld.includes(name) && value?.notation !== "path" && value?.notation !== "named-path";
}

/** The settings that affect one output, as options. Blank space parts the values of a flag that repeats. */
export function optionsFor(scope: string, settings: Settings, flags: readonly Flag[]) {
  const options: Record<string, true | string | string[]> = {};
  for (const flag of flags) {
    const setting = settings[flag.name];
    if (setting === undefined || !isOffered(flag) || !flag.outputs.includes(scope)) continue;
    options[flag.name] = flag.repeats && setting !== true ? setting.split(/\s+/) : setting;
  }
  return options;
}

/** The command that writes the same output. */
export function commandLine(format: string, options: ReturnType<typeof optionsFor>): string {
  const quoted = (word: string) =>
    /^[\w.,:=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  const words = Object.entries(options).flatMap(([name, values]) =>
    [values].flat().map((value) => (value === true ? `--${name}` : `--${name} ${quoted(value)}`)),
  );
  return ["wgslc shader.wgsl --format", format, ...words].join(" ");
}
