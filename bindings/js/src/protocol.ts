// The JSON that passes to and from the WebAssembly module. `../wasm/src` has the other side.

import type { EntryPoint, HostLanguage, Target } from "./types.js";

/** A flag's name, and its value unless it is a switch. */
export type FlagUse = [name: string, value: string | null];

export type Format = Target | HostLanguage | "wgsl" | "preprocessed" | "reflection";

export interface Job {
  format: Format | "check";
  stage?: EntryPoint["stage"];
  /** In place of the request's. */
  flags?: FlagUse[];
}

export interface JobRequest {
  sources: string[];
  rootModule: string | null;
  flags: FlagUse[];
  jobs: Job[];
  colour: boolean;
}

export interface JobResponse {
  badOption: string | null;
  ok: boolean;
  diagnostics: Diagnostic[];
  report: string;
  entryPoints: EntryPoint[];
  outputs: { job: number; entryPoint: EntryPoint | null }[];
}

/** A folder, or null for that of the including file, and a path to look for there. */
export type Candidate = [folder: string | null, path: string];

export type Question =
  | { kind: "include"; from: string; candidates: Candidate[] }
  | { kind: "module"; path: string[] }
  | { kind: "list"; path: string[] };

/** As `--message-format json` writes it. */
export interface Diagnostic {
  severity: "error" | "warning" | "info";
  code: string | null;
  message: string;
  location: SourceLocation | null;
  labels: { location: SourceLocation; message: string }[];
  notes: string[];
  help: string | null;
  replacement: { location: SourceLocation; text: string } | null;
}

export interface SourceLocation {
  source: string;
  line: number;
  utf16: { position: number; offset: number; length: number };
}

const LONE_SURROGATES = /\p{Surrogate}/gu;

/** JSON that Rust can read, whose strings cannot hold half of a character. */
export function toJson(value: unknown): string {
  const json = JSON.stringify(value);
  const mend = (_: string, it: unknown) =>
    typeof it === "string" ? it.replace(LONE_SURROGATES, "\uFFFD") : it;
  return json.includes("\\ud") ? JSON.stringify(value, mend) : json;
}
