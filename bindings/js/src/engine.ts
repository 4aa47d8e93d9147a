// Runs jobs on a shader. The API, the command and the Vite plugin all come through here.

import { Finder } from "./finder.js";
import { type Content, Instance } from "./instance.js";
import { unplaced } from "./messages.js";
import { OptionError } from "./options.js";
import { type FlagUse, type Job, type JobRequest, type JobResponse, toJson } from "./protocol.js";
import type { EntryPoint, Flag, ShaderFile } from "./types.js";

export interface Output {
  /** The index of the job that made it. */
  job: number;
  entryPoint: EntryPoint | null;
  /** Bytes for SPIR-V and DXIL. */
  content: Content;
}

export interface Outcome extends Omit<JobResponse, "badOption" | "outputs"> {
  outputs: Output[];
}

/** An instance's memory never shrinks, so one that has grown past this is let go. */
const MOST_IDLE_BYTES = 128 << 20;

export class Engine {
  readonly flags: readonly Flag[];
  readonly #module: WebAssembly.Module;
  readonly #ranks: Map<string, number>;
  /** A run takes it, and puts it back only if it did not trap. */
  #idle: Instance | undefined;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
    this.#idle = new Instance(module);
    this.flags = JSON.parse(this.#idle.call("describe")[0] as string) as Flag[];
    this.#ranks = new Map(this.flags.map((flag, index) => [flag.name, index]));
  }

  flag(name: string): Flag | undefined {
    return this.flags[this.#ranks.get(name) ?? -1];
  }

  /** In the order of the table, which is how the native command applies one set of flags. */
  sorted(flags: FlagUse[]): FlagUse[] {
    const rank = ([name]: FlagUse) => this.#ranks.get(name) ?? -1;
    return [...flags].sort((a, b) => rank(a) - rank(b));
  }

  /** The first job that fails ends the run. */
  run(shader: ShaderFile, flags: FlagUse[], jobs: Job[], colour = false): Outcome {
    const finder = new Finder(shader, flags);
    const sources = finder.roots();
    const request: JobRequest = {
      sources: sources.map((source) => source.name),
      rootModule: finder.rootModule(),
      flags,
      jobs,
      colour,
    };
    const texts = [toJson(request), ...sources.map((source) => source.code)];

    const instance = this.#idle ?? new Instance(this.#module);
    this.#idle = undefined;
    let sent: Content[];
    try {
      sent = instance.call("run", texts, (question) => finder.answer(question));
    } catch (error) {
      return crashed(error);
    }
    if (instance.memorySize <= MOST_IDLE_BYTES) this.#idle = instance;

    const response = JSON.parse(sent.pop() as string) as JobResponse;
    if (response.badOption !== null) throw new OptionError(response.badOption);
    const outputs = response.outputs.map(({ job, entryPoint }, index) => {
      return { job, entryPoint, content: sent[index]! };
    });
    const { ok, diagnostics, report, entryPoints } = response;
    return { ok, diagnostics, report, entryPoints, outputs };
  }
}

function crashed(error: unknown): Outcome {
  // Firefox has an error of its own for too much recursion.
  const isOverflow = error instanceof Error && /^(Range|Internal)Error$/.test(error.name);
  const [code, message] = isOverflow
    ? ["limit-exceeded", "the shader is nested too deeply for the stack that JavaScript has left"]
    : ["internal-error", `the compiler failed; please report this: ${String(error)}`];
  const report = `error[${code}]: ${message}\n\n`;
  const diagnostics = [unplaced("error", code, message)];
  return { ok: false, diagnostics, report, entryPoints: [], outputs: [] };
}
