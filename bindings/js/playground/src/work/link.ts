// A link's fragment, which browsers never send to a server, is `#v1=` and then the work as JSON,
// gzipped, in base64url. Gzip's checksum reveals a link that was cut or changed.

import { asWork, type Work } from "./work";

const PREFIX = "#v1=";
/** A short link can inflate to gigabytes. */
const MOST_BYTES = 1 << 20;

/** Resolves to `undefined` if the work is too large. */
export async function toFragment({ source, settings, view }: Work): Promise<string | undefined> {
  const json = new Blob([JSON.stringify({ source, settings, view })]);
  if (json.size > MOST_BYTES) return undefined;
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream("gzip")),
  ).arrayBuffer();
  const base64 = btoa(
    Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""),
  );
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Resolves to `undefined` if the link is damaged. */
export async function fromFragment(fragment: string): Promise<Work | undefined> {
  if (!fragment.startsWith(PREFIX)) return undefined;
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError("the link holds too much");
      controller.enqueue(chunk);
    },
  });
  try {
    const base64 = fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
    const packed = new Blob([
      Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)),
    ]);
    return asWork(
      await new Response(
        packed.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit),
      ).json(),
    );
  } catch {
    return undefined;
  }
}
