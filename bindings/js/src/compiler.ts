// The package's calls.

import { Engine, type Outcome } from "./engine.js";
import { VERSION } from "./generated/flags.js";
import type { Reflection } from "./generated/reflection.js";
import type { Content } from "./instance.js";
import { toMessage } from "./messages.js";
import { OptionError, type Options, toFlags } from "./options.js";
import type { Job } from "./protocol.js";
import type {
  Code,
  Compiled,
  EntryPoint,
  Flag,
  HostLanguage,
  Result,
  Shader,
  Target,
} from "./types.js";

const TARGETS: Target[] = ["spirv", "spvasm", "msl", "hlsl", "dxil", "dxilasm", "glsl"];
const HOST_LANGUAGES: HostLanguage[] = ["typescript", "rust", "c"];

/** A bad shader gives a result that is not `ok`. A bad option throws an `OptionError`. */
export class Compiler {
  readonly version: string = VERSION;
  /** Every option, in the order of `wgslc --help`. */
  readonly flags: readonly Flag[];
  readonly #engine: Engine;

  constructor(module: WebAssembly.Module) {
    this.#engine = new Engine(module);
    this.flags = this.#engine.flags;
  }

  /** Finds the errors of `createShaderModule`, and of any pipeline that the options describe. */
  check(shader: Shader, options: Options = {}): Result<{ entryPoints: EntryPoint[] }> {
    return this.#run(shader, options, ["check"], ({ entryPoints }) => ({ entryPoints }));
  }

  /** Checks, and warns of valid code that is probably wrong. */
  lint(shader: Shader, options: Options = {}): Result<{ entryPoints: EntryPoint[] }> {
    return this.check(shader, { ...options, lint: true });
  }

  /** Translates the shader for one pipeline. */
  compile<T extends Target>(shader: Shader, target: T, options: Options = {}): Result<Compiled<T>> {
    expectAmong(TARGETS, target, "target");
    const formats = options.reflect ? [target, "reflection" as const] : [target];
    return this.#run(shader, options, formats, (outcome) => {
      const outputs = outcome.outputs
        .filter(({ job }) => job === 0)
        .map(({ entryPoint, content }) => ({ entryPoint, code: toCode(target, content) }));
      const code = outputs[0]?.code ?? toCode(target, target === "dxil" ? new Uint8Array() : "");
      return { code, outputs, ...(options.reflect && reflection(outcome)) };
    });
  }

  /** Describes the shader's entry points, resources, structures and constants. */
  reflect(shader: Shader, options: Options = {}): Result<{ reflection: Reflection }> {
    return this.#run(shader, options, ["reflection"], reflection);
  }

  /** The shader, with all that it imports and includes, as one standard WGSL text. */
  link(shader: Shader, options: Options = {}): Result<{ code: string }> {
    return this.#run(shader, options, ["wgsl"], text);
  }

  /** Links, drops what no entry point needs, and shortens the names that the host cannot see. */
  minify(shader: Shader, options: Options = {}): Result<{ code: string }> {
    return this.link(shader, { ...options, minify: true });
  }

  /** The preprocessor's output, unchecked. */
  preprocess(shader: Shader, options: Options = {}): Result<{ code: string }> {
    return this.#run(shader, options, ["preprocessed"], text);
  }

  /** The shader's structures, constants and bindings in the host's language. */
  hostCode(
    shader: Shader,
    language: HostLanguage,
    options: Options = {},
  ): Result<{ code: string }> {
    expectAmong(HOST_LANGUAGES, language, "host language");
    return this.#run(shader, options, [language], text);
  }

  #run<T>(
    shader: Shader,
    options: Options,
    formats: Job["format"][],
    read: (outcome: Outcome) => T,
  ): Result<T> {
    const engine = this.#engine;
    const file = typeof shader === "string" ? { name: "shader.wgsl", code: shader } : shader;
    const flags = engine.sorted(toFlags(options, (name) => engine.flag(name)));
    const jobs = formats.map((format) => ({ format }));
    const outcome = engine.run(file, flags, jobs);
    const [messages, report] = [outcome.diagnostics.map(toMessage), outcome.report];
    if (!outcome.ok) return { ok: false, messages, report };
    return { ok: true, messages, report, ...read(outcome) };
  }
}

function expectAmong(known: string[], given: string, kind: string): void {
  if (known.includes(given)) return;
  throw new OptionError(`\`${given}\` is not a ${kind}; they are ${known.join(", ")}`);
}

function toCode<T extends Target>(target: T, content: Content): Code<T> {
  const isWords = target === "spirv" && typeof content !== "string";
  return (isWords ? new Uint32Array(content.buffer) : content) as Code<T>;
}

const text = ({ outputs }: Outcome) => ({ code: (outputs.at(-1)?.content ?? "") as string });

const reflection = (outcome: Outcome) => ({
  reflection: JSON.parse(text(outcome).code) as Reflection,
});
