#!/usr/bin/env node
// The `wgslc` command: the native one's main job, with the same outputs and exit statuses.

import { readFileSync, statSync } from "node:fs";
import { buffer } from "node:stream/consumers";

import { Engine } from "../engine.js";
import { VERSION } from "../generated/flags.js";
import { reasonOf, unplaced } from "../messages.js";
import { decodeText, disk, isFile, NotText, readShader, WASM } from "../node/disk.js";
import type { Diagnostic, Job } from "../protocol.js";
import type { ShaderFile } from "../types.js";
import { type Arguments, needsNative, parse } from "./arguments.js";
import { explain, help } from "./manual.js";
import { filesOf, kindOf, outputRequests } from "./requests.js";
import { writeAll } from "./write.js";

const [REJECTED, TROUBLE] = [1, 2];

const engine = new Engine(new WebAssembly.Module(readFileSync(WASM)));
let writesJson = false;

function print(report: string, diagnostics: Diagnostic[]): void {
  const json = () => diagnostics.map((it) => `${JSON.stringify(it)}\n`).join("");
  process.stderr.write(writesJson ? json() : report);
}

function tell(severity: Diagnostic["severity"], message: string): void {
  print(`${severity}: ${message}\n`, [unplaced(severity, null, message)]);
}

function exitWithAtLeast(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

function fail(error: unknown): void {
  tell("error", reasonOf(error));
  exitWithAtLeast(error instanceof NotText ? REJECTED : TROUBLE);
}

async function read(path: string, note: (path: string) => void): Promise<ShaderFile> {
  if (path === "-") {
    const name = "<stdin>";
    return { name, code: decodeText(name, await buffer(process.stdin)), files: disk(note) };
  }
  if (/\.(spv|vert|frag|comp|glsl)$/i.test(path)) throw needsNative(`importing \`${path}\``);
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    throw needsNative(`the folder \`${path}\``);
  }
  note(path);
  return readShader(path, note);
}

/** Gives the outputs, unless the shader is rejected, and the files that were read. */
async function run(path: string, { flags }: Arguments, jobs: Job[]) {
  const paths: string[] = [];
  const shader = await read(path, (it) => paths.push(it));
  const colour = process.stderr.isTTY === true && !process.env.NO_COLOR;
  const { ok, report, diagnostics, outputs } = engine.run(shader, flags, jobs, colour);
  for (const name of new Set(flags.map(([name]) => name))) {
    if (jobs.some((job) => engine.flag(name)?.outputs.includes(kindOf(job.format)))) continue;
    tell("warning", `\`--${name}\` has no effect on what this run makes`);
  }
  print(report, diagnostics);
  if (!ok) exitWithAtLeast(REJECTED);
  return { outputs: ok ? outputs : undefined, inputs: paths.filter(isFile) };
}

async function check(args: Arguments): Promise<void> {
  const output = ["output", "format", "reflect"].find((name) => args.own.has(name));
  if (output) throw new Error(`\`--check\` cannot be used with \`--${output}\``);
  for (const path of args.inputs) await run(path, args, [{ format: "check" }]).catch(fail);
}

async function compile(args: Arguments): Promise<void> {
  if (args.inputs.length > 1) throw new Error("several inputs need `--check`");
  const requests = outputRequests(args);
  const { outputs, inputs } = await run(args.inputs[0]!, args, requests);
  if (outputs === undefined) return;
  const madeBy = (job: number) => outputs.filter((output) => output.job === job);
  const files = requests.flatMap((request, job) => filesOf(request, madeBy(job)));
  writeAll(files, inputs);
}

async function main(): Promise<void> {
  const args = parse(process.argv.slice(2), engine);
  const [style = "human"] = args.own.get("message-format") ?? [];
  if (style !== "human" && style !== "json") throw new Error("`--message-format` is human or json");
  writesJson = style === "json";

  const [code] = args.own.get("explain") ?? [];
  if (args.own.has("help")) process.stdout.write(help(engine.flags));
  else if (args.own.has("version")) process.stdout.write(`wgslc ${VERSION}\n`);
  else if (code !== undefined) process.stdout.write(explain(code));
  else if (args.inputs.length === 0) throw new Error("give a shader, or `--help`");
  else await (args.own.has("check") ? check(args) : compile(args));
}

// A reader such as `head` may leave early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => error.code === "EPIPE" || fail(error));
await main().catch(fail);
