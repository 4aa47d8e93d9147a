// Finds the files that a shader prepends, includes or imports, where the native command would.

import { reasonOf } from "./messages.js";
import { OptionError } from "./options.js";
import { folderOf, join, normalize, within } from "./paths.js";
import { type Candidate, type FlagUse, type Question, toJson } from "./protocol.js";
import type { FileSystem, ShaderFile } from "./types.js";

interface NamedText {
  name: string;
  code: string;
}

const SUFFIXES = [".wesl", ".wgsl"];
/** The input's own package unless it has a name, and the file of a package's own module. */
const PACKAGE = "package";

/** A blank takes the place of a byte order mark, so that offsets still count in the given text. */
const withoutMark = (code: string) => (code.startsWith("\uFEFF") ? ` ${code.slice(1)}` : code);

const isFileSystem = (files: ShaderFile["files"]): files is FileSystem =>
  typeof files?.read === "function";

export class Finder {
  readonly #input: ShaderFile;
  readonly #flags: FlagUse[];
  #files: FileSystem | undefined;
  /** The folder of each WESL package. */
  readonly #packages = new Map<string, string>();
  /** By real path, the name of each file so far. The compiler tells files apart by their names. */
  readonly #names = new Map<string, string>();

  constructor(input: ShaderFile, flags: FlagUse[]) {
    if (typeof input.name !== "string" || typeof input.code !== "string") {
      throw new TypeError("a shader is a string, or an object with the strings `name` and `code`");
    }
    this.#input = input;
    this.#flags = flags;
  }

  /** The prepended files, and then the input. */
  roots(): NamedText[] {
    const prepended = this.#values("prepend").map((path) => {
      const file = this.#read(path);
      if (file === undefined)
        throw new OptionError(`cannot read \`${path}\`: there is no such file`);
      return file;
    });
    return [...prepended, { name: this.#input.name, code: withoutMark(this.#input.code) }];
  }

  /** Opens the packages, and gives the input's path among them. Null unless it is WESL. */
  rootModule(): string | null {
    const { name } = this.#input;
    if (!/\.wesl$/i.test(name) && this.#values("wesl").length === 0) return null;
    for (const pair of this.#values("package")) {
      const at = pair.indexOf("=");
      this.#packages.set(pair.slice(0, at), pair.slice(at + 1));
    }
    const root = this.#values("package-root").at(-1) ?? folderOf(name);
    // If other packages know this one by a name, both ways must lead to the same modules.
    const same = [...this.#packages].filter(
      ([, folder]) => this.#real(folder) === this.#real(root),
    );
    const own = same.map(([alias]) => alias).sort()[0] ?? PACKAGE;
    this.#packages.set(own, root);

    const folder = within(this.#real(root), this.#real(folderOf(name)));
    const stem = name.slice(folderOf(name).length).replace(/(?<=.)\.[^.]*$/, "");
    // No import can name `<input>`.
    const path = folder === undefined ? "<input>" : join(folder, stem).replaceAll("/", "::");
    return path === PACKAGE ? own : `${own}::${path}`;
  }

  answer(question: Question): string[] {
    try {
      if (question.kind === "list") return [toJson(this.#list(question.path))];
      const file =
        question.kind === "module"
          ? this.#module(question.path)
          : this.#include(question.from, question.candidates);
      return file ? [toJson({ Ok: file.name }), file.code] : [toJson({ Ok: null })];
    } catch (error) {
      return [toJson(question.kind === "list" ? [] : { Err: reasonOf(error) })];
    }
  }

  #include(from: string, candidates: Candidate[]): NamedText | undefined {
    const allowed = [
      folderOf(this.#input.name),
      ...this.#packages.values(),
      ...this.#values("include-dir"),
      ...this.#values("allow-include"),
    ];
    let forbidden: string | undefined;
    for (const [folder, path] of candidates) {
      const name = normalize(join(folder ?? folderOf(from), path));
      // Whether a forbidden file exists makes no difference, so a shader cannot find that out.
      if (this.#mayRead(allowed, name)) {
        const file = this.#read(name);
        if (file) return file;
      } else if (folder === null) {
        forbidden ??= name;
      }
    }
    if (forbidden === undefined) return undefined;
    throw new Error(
      `\`${forbidden}\` leads out of the input's folder and those of \`-I\`; ` +
        "`--allow-include DIR` allows another",
    );
  }

  #module([name = "", ...segments]: string[]): NamedText | undefined {
    const folder = this.#packages.get(name);
    if (folder === undefined) return undefined;
    for (const suffix of SUFFIXES) {
      const path = join(folder, (segments.join("/") || PACKAGE) + suffix);
      if (!this.#mayRead([folder], path)) {
        throw new Error(`\`${path}\` is a link that leads out of its package`);
      }
      const file = this.#read(path);
      if (file) return file;
    }
    return undefined;
  }

  #list([name, ...segments]: string[]): string[] {
    if (name === undefined) return [...this.#packages.keys()].sort();
    const root = this.#packages.get(name);
    if (root === undefined) return [];
    const folder = join(root, segments.join("/"));
    const entries = this.#mayRead([root], folder) ? (this.#system().list?.(folder) ?? []) : [];
    return entries.flatMap((entry) => /^([^.]+)(\.w[eg]sl)?$/.exec(entry)?.[1] ?? []).sort();
  }

  /** Whoever hands over texts has chosen them, but a file system holds more than shaders. */
  #mayRead(folders: string[], path: string): boolean {
    if (!isFileSystem(this.#input.files)) return true;
    const real = this.#real(path);
    return folders.some((folder) => within(this.#real(folder), real) !== undefined);
  }

  #read(path: string): NamedText | undefined {
    const [real, input] = [this.#real(path), this.#input];
    const isInput = real === this.#real(input.name);
    const code = isInput ? input.code : this.#system().read(path);
    if (code === undefined) return undefined;
    if (!this.#names.has(real)) this.#names.set(real, isInput ? input.name : path);
    return { name: this.#names.get(real)!, code: withoutMark(code) };
  }

  #real(path: string): string {
    return normalize(this.#system().realPath?.(path) ?? path);
  }

  #system(): FileSystem {
    const { files } = this.#input;
    return (this.#files ??= isFileSystem(files) ? files : inMemory(files ?? {}));
  }

  #values(name: string): string[] {
    return this.#flags.filter((flag) => flag[0] === name).map((flag) => flag[1] ?? "");
  }
}

function inMemory(record: Readonly<Record<string, string>>): FileSystem {
  const files = new Map(Object.entries(record).map(([path, code]) => [normalize(path), code]));
  return {
    read: (path) => files.get(normalize(path)),
    list: (folder) =>
      [...files.keys()].flatMap((path) => within(normalize(folder), path)?.split("/")[0] ?? []),
  };
}
