import { join } from "node:path";
import { defineConfig } from "vitest/config";

const policy = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "connect-src 'self'",
  // CodeMirror adds a style element, and draws with data URLs.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

export default defineConfig({
  base: "./",
  // The page carries the policy wherever it is hosted, but a worker obeys only its own header.
  plugins: [
    {
      name: "content-security-policy",
      apply: "build",
      transformIndexHtml: () => [
        { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: policy } },
      ],
    },
  ],
  // Saved work belongs to an origin, so another port would seem to have lost it.
  preview: {
    host: "localhost",
    port: 4173,
    strictPort: true,
    headers: { "Content-Security-Policy": policy },
  },
  worker: { format: "es" },
  // The page is built on the package of this checkout.
  resolve: { alias: { wgslc: join(import.meta.dirname, "../dist/index.js") } },
  server: { fs: { allow: [".", "../dist"] } },
  test: { testTimeout: 60_000, hookTimeout: 60_000, expect: { poll: { timeout: 20_000 } } },
});
