// Finds the source line of each line of an output. The output that is shown has no debug
// information, so the lines are read from a twin that has, and the two are matched by position.

/** For each line of an output, its source line from 1, or 0 if it has none. */
export type Origins = number[];

const lineDirective = /^#line (\d+)/;
/** The compiler places only statements, so the count says nothing about these lines. */
const punctuation = /^\s*(|[{}];?|(\} )?else \{|(case .*|default):( \{)?)$/;

/** For MSL, HLSL and GLSL, where `#line` sets the number of the next line. */
export function textOrigins(shown: string, twin: string): Origins {
  const origins: Origins = [];
  let next = 0;
  for (const line of twin.split("\n")) {
    const directive = lineDirective.exec(line);
    if (directive) {
      next = Number(directive[1]);
      if (shown === twin) origins.push(0);
    } else {
      origins.push(punctuation.test(line) ? 0 : next);
      if (next) next++;
    }
  }
  return origins.length === shown.split("\n").length ? origins : [];
}

const lineInstruction = /^\s*(?:OpLine \S+ (\d+) \d+|OpNoLine)$/;
const blockEnd =
  /^\s*Op(Branch|Switch|Return|Kill|Unreachable|Terminate|EmitMeshTasks|FunctionEnd)/;

/** For SPIR-V, where `OpLine` holds until the end of its block. */
export function spirvOrigins(shown: string, twin: string): Origins {
  const origins: Origins = [];
  let current = 0;
  for (const line of twin.split("\n")) {
    const instruction = lineInstruction.exec(line);
    if (instruction) current = Number(instruction[1] ?? 0);
    if (!instruction || shown === twin) origins.push(current);
    if (blockEnd.test(line)) current = 0;
  }
  // The twin also quotes the source before its functions, so the two are lined up at their ends.
  const lines = shown.split("\n");
  const start = lines.findIndex((line) => /^\s*%\S+ = OpFunction /.test(line));
  const extra = origins.length - lines.length;
  return lines.map((_, index) => (start < 0 || index < start ? 0 : (origins[index + extra] ?? 0)));
}

const declared =
  /\b(?:struct|const|override|var\b(?:\s*<[^>]*>)?)\s*(\p{XID_Continue}+)|(\p{XID_Continue}+)\s*:/gu;

/** The lines of an output that source lines `first` to `last` became. All count from 1. */
export function linesFrom(
  source: string[],
  first: number,
  last: number,
  output: string[],
  origins: Origins,
): number[] {
  const code = (line: number) => (source[line - 1] ?? "").split("//", 1).join().trim();
  const placed = new Set(origins);

  // A statement is placed at its first line, but may go on over several.
  let start = first;
  while (!placed.has(start) && code(start) && /[^;{}]$/.test(code(start - 1))) start--;
  if (!placed.has(start)) start = first;

  // Declarations outside functions have no debug information, and are found by name.
  const names = new Set<string | undefined>();
  for (let line = first; line <= last; line++) {
    if (placed.has(line) || (line === first && start < first)) continue;
    for (const match of code(line).matchAll(declared)) names.add(match[1] ?? match[2]);
  }
  const firstFunction = origins.findIndex((origin) => origin > 0);
  const declares = (index: number) =>
    names.size > 0 &&
    index < firstFunction &&
    output[index]?.match(/\p{XID_Continue}+/gu)?.some((word) => names.has(word));

  return origins.flatMap((origin, index) =>
    (origin >= start && origin <= last) || declares(index) ? [index + 1] : [],
  );
}
