// What the package's calls take and give.

import type { Reflection } from "./generated/reflection.js";

/** A text, which is then called `shader.wgsl`, or a file. */
export type Shader = string | ShaderFile;

export interface ShaderFile {
  /** Its path, which messages give, and which imports start from. One that ends in `.wesl` is WESL. */
  name: string;
  code: string;
  /** What it imports or includes, by path. */
  files?: Readonly<Record<string, string>> | FileSystem;
}

/** Gives files on demand. Paths have forward slashes. */
export interface FileSystem {
  /** The text of the file, if there is one. What this throws becomes an error at the import. */
  read(path: string): string | undefined;
  /** The names in a folder, from which a message suggests a module. */
  list?(folder: string): string[];
  /** One spelling for all paths to a file or folder, whether or not it exists. */
  realPath?(path: string): string;
}

export type Target = "spirv" | "spvasm" | "msl" | "hlsl" | "dxil" | "dxilasm" | "glsl";

export type HostLanguage = "typescript" | "rust" | "c";

export type Code<T extends Target> = T extends "spirv"
  ? Uint32Array
  : T extends "dxil"
    ? Uint8Array
    : string;

export interface Compiled<T extends Target> {
  /** That of the first output. */
  code: Code<T>;
  /** GLSL and DXIL have one for each entry point. Other targets have one, with no `entryPoint`. */
  outputs: { entryPoint: EntryPoint | null; code: Code<T> }[];
  /** With the option `reflect`. It has each output's names and slots. */
  reflection?: Reflection;
}

export interface EntryPoint {
  name: string;
  stage: "vertex" | "fragment" | "compute" | "task" | "mesh";
}

export type Result<T> = {
  messages: Message[];
  /** The messages as the command prints them. */
  report: string;
} & (({ ok: true } & T) | { ok: false });

/** A range of text, as `GPUCompilationMessage` gives it. All is 0 where there is no `file`. */
export interface Place {
  file: string | null;
  /** From 1. */
  lineNum: number;
  /** From 1, in UTF-16 code units. */
  linePos: number;
  /** From 0, in UTF-16 code units. */
  offset: number;
  length: number;
}

export interface Message extends Place {
  type: "error" | "warning" | "info";
  message: string;
  /** The stable name of its kind, which `wgslc --explain` takes. */
  code: string;
  help: string | null;
  notes: string[];
  /** Remarks on this place and on others. */
  labels: (Place & { message: string })[];
  /** The text that would mend it, and the range that this replaces. */
  fix: (Place & { text: string }) | null;
}

/** One of the options, as `wgslc --help` lists it. */
export interface Flag {
  name: string;
  short: string | null;
  heading: string;
  help: string;
  repeats: boolean;
  /** Whether it changes the module itself, and not only its translation. */
  changesModule: boolean;
  /** Null for a switch. */
  value: {
    placeholder: string;
    notation: "word" | "choice" | "names" | "list" | "pair" | "path" | "named-path";
    choices: string[];
  } | null;
  /** What it affects, such as `spirv`, `reflection` or `check`. */
  outputs: string[];
}
