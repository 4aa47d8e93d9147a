// All that the page asks of the compiler after a change. It runs in the worker.

import {
  type Compiler,
  type Message,
  OptionError,
  type Options,
  type Reflection,
  type Result,
  type Target,
} from "wgslc";
import { type Format, formats } from "../formats";
import { type PreviewPlan, planPreview } from "../preview/plan";
import { type Origins, spirvOrigins, textOrigins } from "./origins";
import { commandLine, optionsFor, type Settings } from "./settings";

export interface Job {
  source: string;
  settings: Settings;
  /** `null` while no output is on show. */
  format: Format | null;
}

/** Why something could not be made, as the command would print it. */
export interface Refusal {
  refusal: string;
}

export interface Output {
  text: string;
  /** What is downloaded, where that is not the text. */
  binary?: Uint32Array | Uint8Array;
  origins: Origins;
  command: string;
}

export interface Products {
  /** The entry points to choose from, where "" stands for all, and the one that was translated. */
  entryPoints: string[];
  entryPoint: string;
  output: Output | Refusal | null;
  reflection: Reflection | Refusal;
  preview: PreviewPlan | Refusal;
}

export interface Outcome {
  messages: Message[];
  /** `null` if the shader has errors. */
  products: Products | null;
  /** What is wrong with the options, if that kept the shader from being checked. */
  badOption?: string;
}

class Refused extends Error {}

function accepted<T>(result: Result<T>): T {
  if (!result.ok) throw new Refused(result.report);
  return result;
}

function orRefusal<T>(make: () => T): T | Refusal {
  try {
    return make();
  } catch (error) {
    if (error instanceof Refused || error instanceof OptionError) return { refusal: error.message };
    throw error;
  }
}

export function runJob(compiler: Compiler, { source, settings, format }: Job): Outcome {
  // Only these flags decide whether the source is a module; the others may fail a single product.
  const moduleOptions = optionsFor(
    "check",
    settings,
    compiler.flags.filter((flag) => flag.changesModule),
  );
  const checked = orRefusal(() => compiler.check(source, moduleOptions));
  if ("refusal" in checked) return { messages: [], products: null, badOption: checked.refusal };
  if (!checked.ok) return { messages: checked.messages, products: null };

  // An entry point that was chosen may since have been renamed.
  const { "entry-point": wanted, ...others } = settings;
  const chosen = checked.entryPoints.find(({ name }) => name === wanted);
  const fragment = [chosen, ...checked.entryPoints].find(
    (entryPoint) => entryPoint?.stage === "fragment",
  );
  const names = checked.entryPoints.map(({ name }) => name);
  const holdsOne = format === "glsl" || format === "dxilasm";
  const entryPoints = names.length < 2 ? [] : holdsOne ? names : ["", ...names];
  const entryPoint = entryPoints.find((name) => name === wanted) ?? entryPoints[0] ?? "";
  const narrowed = entryPoint ? { ...others, "entry-point": entryPoint } : others;

  const { override } = optionsFor("reflection", settings, compiler.flags);
  const pipelineOptions = { ...moduleOptions, override } as Options;
  const products = {
    entryPoints,
    entryPoint,
    output: format && orRefusal(() => makeOutput(compiler, source, format, narrowed)),
    reflection: orRefusal(() => accepted(compiler.reflect(source, pipelineOptions)).reflection),
    preview: orRefusal(() => planPreview(compiler, source, fragment?.name, pipelineOptions)),
  };
  return { messages: checked.messages, products };
}

function makeOutput(
  compiler: Compiler,
  source: string,
  format: Format,
  settings: Settings,
): Output {
  const options = optionsFor(formats[format].scope, settings, compiler.flags);
  return { ...translate(compiler, source, format, options), command: commandLine(format, options) };
}

function translate(compiler: Compiler, source: string, format: Format, options: Options) {
  const compile = <T extends Target>(target: T, added: Options = {}) =>
    accepted(compiler.compile(source, target, { ...options, ...added })).code;
  switch (format) {
    case "spvasm": {
      const text = compile(format);
      return {
        text,
        binary: compile("spirv"),
        origins: spirvOrigins(text, compile(format, { "debug-info": true })),
      };
    }
    case "msl":
    case "hlsl":
    case "glsl": {
      const text = compile(format);
      return { text, origins: textOrigins(text, compile(format, { "debug-info": true })) };
    }
    case "dxilasm":
      return { text: compile(format), binary: compile("dxil"), origins: [] };
    case "wgsl":
      return { text: accepted(compiler.link(source, options)).code, origins: [] };
    case "typescript":
    case "rust":
    case "c":
      return { text: accepted(compiler.hostCode(source, format, options)).code, origins: [] };
  }
}
