import type { Flag } from "wgslc";
import type { Job, Outcome } from "./job";
import type { Reply } from "./worker";

const PATIENCE_MS = 20_000;

interface CompilerListener {
  loaded(flags: readonly Flag[]): void;
  finished(outcome: Outcome): void;
  failed(reason: string): void;
}

/** Runs one job at a time in a worker, and reports only the outcome of the newest. */
export class CompilerClient {
  private worker: Worker | undefined;
  private ready = false;
  private running: Job | undefined;
  private newest: Job | undefined;
  private pause: number | undefined;
  private watchdog: number | undefined;

  constructor(private readonly listener: CompilerListener) {}

  /** The job starts once `delay` milliseconds have passed without another. */
  submit(job: Job, delay = 0): void {
    this.newest = job;
    this.worker ??= this.spawn();
    clearTimeout(this.pause);
    this.pause = window.setTimeout(() => {
      this.pause = undefined;
      this.startNewest();
    }, delay);
  }

  private spawn(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
    worker.onerror = ({ message }) =>
      this.abandon(`The compiler failed: ${message || "it could not be loaded"}`);
    return worker;
  }

  private startNewest(): void {
    if (!this.ready || this.running || !this.newest || this.pause !== undefined) return;
    [this.running, this.newest] = [this.newest, undefined];
    this.worker?.postMessage(this.running);
    this.watchdog = window.setTimeout(
      () => this.abandon("Compiling took too long, and was stopped."),
      PATIENCE_MS,
    );
  }

  private receive(reply: Reply): void {
    if ("failure" in reply) {
      this.abandon(reply.failure);
    } else if ("flags" in reply) {
      this.ready = true;
      this.listener.loaded(reply.flags);
    } else {
      clearTimeout(this.watchdog);
      this.running = undefined;
      if (!this.newest) this.listener.finished(reply.outcome);
    }
    this.startNewest();
  }

  private abandon(reason: string): void {
    const isStale = this.running && this.newest;
    clearTimeout(this.watchdog);
    this.worker?.terminate();
    this.ready = false;
    this.running = undefined;
    this.worker = isStale ? this.spawn() : undefined;
    if (!isStale) this.listener.failed(reason);
  }
}
