// Writes a run's outputs, none of them until all are ready.

import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";

import { reasonOf } from "../messages.js";
import { realPath } from "../node/disk.js";

export interface OutputFile {
  path: string;
  bytes: Uint8Array;
}

/** As many as Linux follows. */
const MOST_LINKS = 40;

const stat = (path: string) =>
  fs.existsSync(path) ? fs.statSync(path, { bigint: true }) : undefined;

/** Whether the path is `-`, an open file of this process, a device or a pipe. */
export function isStream(path: string): boolean {
  return path === "-" || /^\/dev\/(std|fd\/)/.test(path) || stat(path)?.isFile() === false;
}

export function writeAll(outputs: OutputFile[], inputs: string[]): void {
  const files = outputs.filter(({ path }) => !isStream(path));
  const taken = new Map(inputs.map((path) => [identity(path), "an input"]));
  for (const { path } of files) {
    const role = taken.get(identity(path));
    if (role) throw new Error(`cannot write \`${path}\`, which is also ${role}`);
    taken.set(identity(path), "another output");
  }

  const staged = files.map((file) => {
    const target = followLinks(file.path);
    return { ...file, target, temporary: join(dirname(target), `.wgslc-${randomUUID()}`) };
  });
  try {
    each(staged, ({ bytes, target, temporary }) => {
      const mode = stat(target)?.mode;
      if (mode !== undefined) fs.accessSync(target, fs.constants.W_OK);
      fs.writeFileSync(temporary, bytes, { flag: "wx" });
      if (mode !== undefined) fs.chmodSync(temporary, Number(mode));
    });
    each(
      outputs.filter(({ path }) => isStream(path)),
      writeStream,
    );
    each(staged, ({ target, temporary }) => fs.renameSync(temporary, target));
  } finally {
    for (const { temporary } of staged) if (fs.existsSync(temporary)) fs.rmSync(temporary);
  }
}

function writeStream({ path, bytes }: OutputFile): void {
  if (path === "-" || path === "/dev/stdout") process.stdout.write(bytes);
  else if (path === "/dev/stderr") process.stderr.write(bytes);
  else fs.appendFileSync(path, bytes);
}

function each<T extends OutputFile>(files: T[], action: (file: T) => void): void {
  for (const file of files) {
    try {
      action(file);
    } catch (cause) {
      // Node ends its message with the call and the temporary name.
      const reason = reasonOf(cause).replace(/, \w+ '.*/, "");
      throw new Error(`cannot write \`${file.path}\`: ${reason}`, { cause });
    }
  }
}

/** The file that a link leads to, whether or not that exists yet. */
function followLinks(path: string): string {
  for (let count = 0; count < MOST_LINKS; count++) {
    if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) break;
    path = resolve(realPath(dirname(path)), fs.readlinkSync(path));
  }
  return path;
}

/** Equal for all names of one file. */
function identity(path: string): string {
  const found = stat(path);
  return found ? `${found.dev}:${found.ino}` : realPath(followLinks(path));
}
