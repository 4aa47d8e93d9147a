import { type Flag, load } from "wgslc";
import { type Job, type Outcome, runJob } from "./job";

export type Reply = { flags: readonly Flag[] } | { outcome: Outcome } | { failure: string };

function reply(message: Reply): void {
  postMessage(message);
}

try {
  const compiler = await load();
  addEventListener("message", ({ data }: MessageEvent<Job>) =>
    reply({ outcome: runJob(compiler, data) }),
  );
  reply({ flags: compiler.flags });
} catch (error) {
  reply({ failure: `The compiler could not be loaded: ${String(error)}` });
}
