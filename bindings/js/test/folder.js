import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/**
 * A new folder with these files, in the project that the package is installed in.
 * @param {Record<string, string | Buffer>} files
 */
export function folderWith(files) {
  const folder = resolve(mkdtempSync("case-"));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}
