interface FormatInfo {
  label: string;
  tab: "output" | "host";
  /** Its name in a flag's `outputs`. */
  scope: string;
  suffix: string;
  versionFlag?: string;
}

const table = {
  spvasm: {
    label: "SPIR-V",
    tab: "output",
    scope: "spirv",
    suffix: "spv",
    versionFlag: "spirv-version",
  },
  msl: { label: "MSL", tab: "output", scope: "msl", suffix: "metal", versionFlag: "msl-version" },
  hlsl: {
    label: "HLSL",
    tab: "output",
    scope: "hlsl",
    suffix: "hlsl",
    versionFlag: "shader-model",
  },
  dxilasm: {
    label: "DXIL",
    tab: "output",
    scope: "dxil",
    suffix: "dxil",
    versionFlag: "shader-model",
  },
  glsl: {
    label: "GLSL",
    tab: "output",
    scope: "glsl",
    suffix: "glsl",
    versionFlag: "glsl-version",
  },
  wgsl: { label: "WGSL", tab: "output", scope: "wgsl", suffix: "out.wgsl" },
  typescript: { label: "TypeScript", tab: "host", scope: "typescript", suffix: "ts" },
  rust: { label: "Rust", tab: "host", scope: "rust", suffix: "rs" },
  c: { label: "C", tab: "host", scope: "c", suffix: "h" },
} satisfies Record<string, FormatInfo>;

/** An output that the page shows, by its name for `--format`. */
export type Format = keyof typeof table;
export const formats: Record<Format, FormatInfo> = table;

export function isFormat(name: unknown): name is Format {
  return typeof name === "string" && Object.hasOwn(formats, name);
}

/** What the results show. */
export type View = Format | "layout" | "bindings";

export function isView(name: unknown): name is View {
  return isFormat(name) || name === "layout" || name === "bindings";
}
