// Paths as text, since a browser has no `node:path`. The current folder is the empty path.

const isAbsolute = (path: string) => /^([a-z]:)?[/\\]/i.test(path);

/** The path with forward slashes, without `.`, and without each `..` that can be resolved. */
export function normalize(path: string): string {
  const segments: string[] = [];
  for (const segment of path.split(/[/\\]/)) {
    if (segment === ".." && (segments.at(-1) ?? "..") !== "..") segments.pop();
    else if (segment !== "." && segment !== "") segments.push(segment);
  }
  return (/^[/\\]{1,2}/.exec(path)?.[0].replaceAll("\\", "/") ?? "") + segments.join("/");
}

export function join(folder: string, path: string): string {
  if (folder === "" || isAbsolute(path)) return path;
  return /[/\\]$/.test(folder) ? folder + path : `${folder}/${path}`;
}

export const folderOf = (path: string): string => path.replace(/[^/\\]*$/, "");

/** The rest of a normal path, if it lies in the normal `folder`. */
export function within(folder: string, path: string): string | undefined {
  const start = join(folder, "");
  const rest = path === folder ? "" : path.startsWith(start) ? path.slice(start.length) : "..";
  return isAbsolute(rest) || /^\.\.(\/|$)/.test(rest) ? undefined : rest;
}
