// Shaders as files, in the encodings that the native command reads.

import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

import { reasonOf } from "../messages.js";
import type { FileSystem, ShaderFile } from "../types.js";

export const WASM = new URL("../wgslc.wasm", import.meta.url);

const MOST_BYTES = 64 << 20;

/** A file can be read, but is no shader's text. */
export class NotText extends Error {}

/** The file, with the disk as its `files`. Each path that is then looked for goes to `note`. */
export function readShader(path: string, note?: (path: string) => void): ShaderFile {
  return { name: path, code: readText(path), files: disk(note) };
}

export function disk(note?: (path: string) => void): FileSystem {
  return {
    read(path) {
      note?.(path);
      return isFile(path) ? readText(path) : undefined;
    },
    list: (folder) => readdirSync(resolve(folder)),
    realPath,
  };
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Resolves the links in as much of the path as exists. */
export function realPath(path: string): string {
  const absolute = resolve(path);
  try {
    return realpathSync.native(absolute);
  } catch {
    const folder = dirname(absolute);
    return folder === absolute ? absolute : join(realPath(folder), basename(absolute));
  }
}

export function readText(path: string): string {
  let bytes;
  try {
    bytes = statSync(path).size > MOST_BYTES ? undefined : readFileSync(path);
  } catch (cause) {
    throw new Error(`cannot read \`${path}\`: ${reasonOf(cause)}`, { cause });
  }
  if (bytes === undefined)
    throw new NotText(`\`${path}\` exceeds the limit of ${MOST_BYTES} bytes`);
  return decodeText(path, bytes);
}

/** UTF-8, or UTF-16 with a byte order mark. The mark is dropped. */
export function decodeText(name: string, bytes: Buffer): string {
  const mark = bytes.toString("hex", 0, 2);
  const encoding = { fffe: "UTF-16LE", feff: "UTF-16BE" }[mark] ?? "UTF-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const text = new TextDecoder(encoding).decode(bytes);
    const lines = text.slice(0, text.indexOf("\uFFFD")).split("\n");
    const place = `${name}:${lines.length}:${[...lines.at(-1)!].length + 1}`;
    throw new NotText(`${place}: this is not valid ${encoding}; save the file as UTF-8`);
  }
}
