// One instance of the WebAssembly module, and the functions that it imports.

import type { Question } from "./protocol.js";

interface Exports {
  memory: WebAssembly.Memory;
  describe(): void;
  run(): void;
}

/** Gives the texts that the module then receives. */
export type Answerer = (question: Question) => string[];

export type Content = string | Uint8Array;

interface Call {
  texts: string[];
  answer: Answerer;
  sent: Content[];
  panic?: string;
}

/** In UTF-8, of one of a string's UTF-16 code units. */
const MOST_BYTES_PER_UNIT = 3;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const idle = (): Call => ({ texts: [], answer: () => [], sent: [] });

export class Instance {
  readonly #exports: Exports;
  #call = idle();

  constructor(module: WebAssembly.Module) {
    // Addresses arrive as signed numbers.
    const view = (start: number, length: number) =>
      new Uint8Array(this.#exports.memory.buffer, start >>> 0, length);
    const text = (start: number, length: number) => decoder.decode(view(start, length));
    const host = {
      next_room: () => MOST_BYTES_PER_UNIT * (this.#call.texts[0]?.length ?? 0),
      receive: (start: number, room: number) =>
        encoder.encodeInto(this.#call.texts.shift() ?? "", view(start, room)).written,
      send_bytes: (start: number, length: number) => {
        this.#call.sent.push(view(start, length).slice());
      },
      send_text: (start: number, length: number) => {
        this.#call.sent.push(text(start, length));
      },
      ask: (start: number, length: number) => {
        this.#call.texts = this.#call.answer(JSON.parse(text(start, length)) as Question);
      },
      panicked: (start: number, length: number) => {
        this.#call.panic = text(start, length);
      },
    };
    this.#exports = new WebAssembly.Instance(module, { host }).exports as unknown as Exports;
  }

  get memorySize(): number {
    return this.#exports.memory.buffer.byteLength;
  }

  /** Gives what the export sent. If this throws, the instance must not be used again. */
  call(name: "describe" | "run", texts: string[] = [], answer: Answerer = () => []): Content[] {
    const call: Call = { texts: [...texts], answer, sent: [] };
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
