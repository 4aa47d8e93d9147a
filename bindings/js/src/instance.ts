// One instance of the WebAssembly module, and the functions that it imports.

import type { Question } from "./protocol.js";

interface Exports {
  memory: WebAssembly.Memory;
  describe(): void;
  run(): void;
}

/** Gives the texts that the module then receives. */
export type Answerer = (question: Question) => string[];

interface Call {
  texts: Uint8Array[];
  answer: Answerer;
  sent: Uint8Array[];
  panic?: string;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const encode = (text: string) => encoder.encode(text);
const idle = (): Call => ({ texts: [], answer: () => [], sent: [] });

export const decode = (bytes: Uint8Array | undefined): string => decoder.decode(bytes);

export class Instance {
  readonly #exports: Exports;
  #call = idle();

  constructor(module: WebAssembly.Module) {
    // Addresses arrive as signed numbers.
    const view = (start: number, length: number) =>
      new Uint8Array(this.#exports.memory.buffer, start >>> 0, length);
    const host = {
      next_length: () => this.#call.texts[0]?.length,
      receive: (start: number) => {
        const text = this.#call.texts.shift() ?? [];
        view(start, text.length).set(text);
      },
      send: (start: number, length: number) => {
        this.#call.sent.push(view(start, length).slice());
      },
      ask: (start: number, length: number) => {
        const question = JSON.parse(decode(view(start, length))) as Question;
        this.#call.texts = this.#call.answer(question).map(encode);
      },
      panicked: (start: number, length: number) => {
        this.#call.panic = decode(view(start, length));
      },
    };
    this.#exports = new WebAssembly.Instance(module, { host }).exports as unknown as Exports;
  }

  get memorySize(): number {
    return this.#exports.memory.buffer.byteLength;
  }

  /** Gives what the export sent. If this throws, the instance must not be used again. */
  call(name: "describe" | "run", texts: string[] = [], answer: Answerer = () => []): Uint8Array[] {
    const call: Call = { texts: texts.map(encode), answer, sent: [] };
    this.#call = call;
    try {
      this.#exports[name]();
      return call.sent;
    } catch (cause) {
      throw call.panic === undefined ? cause : new Error(call.panic, { cause });
    } finally {
      this.#call = idle();
    }
  }
}
