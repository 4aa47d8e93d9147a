import type { Settings } from "../compiler/settings";
import { isView, type View } from "../formats";

/** What a link holds, and a reload keeps. */
export interface Work {
  source: string;
  settings: Settings;
  view: View;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** Reads JSON that may be anything. */
export function asWork(json: unknown): Work | undefined {
  if (!isRecord(json) || typeof json.source !== "string" || !isRecord(json.settings))
    return undefined;
  const settings = Object.entries(json.settings).filter(
    (entry): entry is [string, string | true] => entry[1] === true || typeof entry[1] === "string",
  );
  return {
    // The editor has only one kind of line break, and the compiler's offsets must be the editor's.
    source: json.source.replace(/\r\n?/g, "\n"),
    settings: Object.fromEntries(settings),
    view: isView(json.view) ? json.view : "spvasm",
  };
}

export function sameShader(a: Work, b: Work): boolean {
  return a.source === b.source && JSON.stringify(a.settings) === JSON.stringify(b.settings);
}
