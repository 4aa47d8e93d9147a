// The Vite plugin. A shader's default export is its WGSL, and its other exports are its host code.

import { resolve } from "node:path";
import * as vite from "vite";

import { disk, isFile, readText } from "../node/disk.js";
import { type Compiler, load, type Options, type Result } from "../node/index.js";
import { writeTypes } from "./types.js";

export interface PluginOptions extends Options {
  /** By default, in a production build. */
  minify?: boolean | undefined;
  /** Whether each shader's types are written beside it, as `NAME.wgsl.ts`. True by default. */
  types?: boolean | undefined;
}

/** Host code is a module of its own, so that a bundle leaves it out unless it is used. */
const HOST_QUERY = "?host-code";
/** Other queries, such as `?raw`, are Vite's. */
const SHADER_ID = /^([^\0?]+\.w[eg]sl)(\?host-code)?$/i;

/** What the last transform of a shader found. */
interface Trail {
  /** The files that it read or looked for. */
  paths: Set<string>;
  hasFailed: boolean;
}

export default function wgslc({ types = true, minify, ...given }: PluginOptions = {}): vite.Plugin {
  const trails = new Map<string, Trail>();
  let loading: Promise<Compiler> | undefined;
  let options: Options;

  return {
    name: "wgslc",
    enforce: "pre",

    // Bundling the package ahead of time would part it from its WebAssembly.
    config: () => ({ optimizeDeps: { exclude: ["wgslc"] } }),

    configResolved({ root, isProduction, command }) {
      options = underRoot(root, given);
      minify ??= isProduction && command === "build";
    },

    async transform(text, id) {
      const [, name, isHostCode] = SHADER_ID.exec(id) ?? [];
      if (name === undefined) return undefined;
      const compiler = await (loading ??= load());
      const trail = { paths: new Set([name]), hasFailed: true };
      trails.set(id, trail);
      const files = disk((path) => trail.paths.add(vite.normalizePath(resolve(path))));
      // Vite takes every file for UTF-8.
      const shader = { name, code: /^\uFEFF|\uFFFD/.test(text) ? readText(name) : text, files };

      const expect = <T>(result: Result<T>) => {
        for (const path of trail.paths) if (path !== name && isFile(path)) this.addWatchFile(path);
        return result.ok ? result : this.error(toViteError(result, name));
      };
      const hostCode = () => expect(compiler.hostCode(shader, "typescript", options)).code;

      if (isHostCode) {
        const code = await toJavaScript(hostCode(), name);
        trail.hasFailed = false;
        return { code, map: { mappings: "" }, moduleType: "js", moduleSideEffects: false };
      }
      const { entryPoints, report } = expect(compiler.check(shader, options));
      if (report) this.warn(report.trimEnd());
      // Nothing would be left of a file that has no entry point.
      const isSmall = minify && entryPoints.length > 0;
      const wgsl = expect(compiler.link(shader, { ...options, minify: isSmall })).code;
      if (types && !name.includes("/node_modules/")) {
        const problem = writeTypes(name, hostCode());
        if (problem) this.warn(problem);
      }
      trail.hasFailed = false;
      const code =
        `export * from ${JSON.stringify(name + HOST_QUERY)};\n` +
        `export default ${JSON.stringify(wgsl)};\n`;
      return { code, map: { mappings: "" }, moduleType: "js" };
    },

    // Vite knows neither what a failed shader read, nor the files that were looked for in vain.
    hotUpdate({ file, modules }) {
      const { moduleGraph, hot } = this.environment;
      const affected = [...trails].filter(([, trail]) => trail.paths.has(file));
      if (affected.length === 0) return undefined;
      const shaders = affected.flatMap(([id]) => moduleGraph.getModuleById(id) ?? []);
      if (!affected.some(([, trail]) => trail.hasFailed))
        return [...new Set([...modules, ...shaders])];
      shaders.forEach((shader) => moduleGraph.invalidateModule(shader));
      hot.send({ type: "full-reload" });
      return [];
    },
  };
}

/** Makes paths start from the project's root, and lets includes reach all that is under it. */
function underRoot(root: string, options: Options): Options {
  const under = (path: string) => vite.normalizePath(resolve(root, path));
  const all = (paths: string | readonly string[] = []) => [paths].flat().map(under);
  const packages = Object.entries(options.package ?? {});
  return {
    ...options,
    prepend: all(options.prepend),
    "include-dir": all(options["include-dir"]),
    "allow-include": [root, ...all(options["allow-include"])],
    "package-root": all(options["package-root"])[0],
    package: Object.fromEntries(packages.map(([name, path]) => [name, under(path)])),
  };
}

function toViteError({ messages, report }: Result<unknown>, shader: string) {
  const { file, lineNum, linePos, message } = messages.find(({ type }) => type === "error")!;
  const loc = file === null ? undefined : { file, line: lineNum, column: linePos };
  return { message, id: file ?? shader, loc, frame: report.trimEnd(), stack: "" };
}

async function toJavaScript(typescript: string, shader: string): Promise<string> {
  // Vite has Oxc from version 8 on.
  const transform = (vite as Partial<typeof vite>).transformWithOxc ?? vite.transformWithEsbuild;
  return ((await transform(typescript, `${shader}.ts`)) as { code: string }).code;
}
