// Turns a fragment shader into what WebGL 2 needs to draw it. It runs in the worker.

import type { Compiler, Options, Reflection } from "wgslc";
import type { Refusal } from "../compiler/job";

/** The uniforms that the preview fills, with the number of floats that it has for each. */
const widths = { time: 1, resolution: 2, pointer: 4 };
export type InputName = keyof typeof widths;

export interface UniformBlock {
  name: string;
  inputs: { name: InputName; offset: number; width: number }[];
}

export interface PreviewPlan {
  entryPoint: string;
  vertex: string;
  fragment: string;
  blocks: UniformBlock[];
  /** The uniforms that stay zero. */
  unfilled: string[];
}

type Varying = Reflection["entry_points"][number]["inputs"][number];

/** The number of components of an `f32` or a vector of them, and 0 for any other type. */
function floatsIn(type: Varying["type_info"]): number {
  if (type.kind === "scalar" && type.scalar === "f32") return 1;
  return type.kind === "vector" && type.scalar === "f32" ? type.width : 0;
}

function isInput(name: string): name is InputName {
  return Object.hasOwn(widths, name);
}

export function planPreview(
  compiler: Compiler,
  source: string,
  entryPoint: string | undefined,
  options: Options,
): PreviewPlan | Refusal {
  if (entryPoint === undefined) return { refusal: "There is no `@fragment` function to draw." };
  const cannot = (reason: string) => ({ refusal: `\`${entryPoint}\` cannot be drawn: ${reason}.` });
  const webgl: Options = { "glsl-version": "300es" };

  const fragment = compiler.compile(source, "glsl", {
    ...options,
    ...webgl,
    "entry-point": entryPoint,
    reflect: true,
  });
  if (!fragment.ok)
    return cannot(
      fragment.messages.find(({ type }) => type === "error")?.message ?? "it has errors",
    );
  const { reflection } = fragment;
  const stage = reflection?.entry_points.find(({ name }) => name === entryPoint);
  const glsl = reflection?.outputs[0]?.entry_points[0]?.glsl;
  if (!reflection || !stage || !glsl) throw new Error("the reflection lacks the fragment shader");

  const unbound = reflection.resources.find(
    ({ name, kind }) => kind !== "buffer" && stage.resources.includes(name),
  );
  if (unbound)
    return cannot(
      `the preview has only uniform buffers, and nothing to bind to \`${unbound.name}\``,
    );
  const color = stage.outputs.find(({ location }) => location === 0);
  if (!color || floatsIn(color.type_info) !== 4)
    return cannot("it must return a `vec4f` at `@location(0)`");
  const varyings = stage.inputs.filter(({ location }) => location !== null);
  const vertex = compiler.compile(vertexShader(varyings), "glsl", webgl);
  if (!vertex.ok) return cannot("the preview cannot supply its inputs");

  const unfilled = stage.immediate_type ? [stage.immediate_type] : [];
  const blocks = glsl.uniform_blocks.map((block): UniformBlock => {
    const isBlock = ({ group, binding }: Reflection["resources"][number]) =>
      block.resource === "declared" && group === block.group && binding === block.binding;
    const resource = reflection.resources.find(
      (resource) => stage.resources.includes(resource.name) && isBlock(resource),
    );
    const type = resource?.type_info;
    const structure = reflection.structs.find(
      ({ name }) => type?.kind === "struct" && name === type.name,
    );
    const members = structure?.members ?? (resource ? [{ ...resource, offset: 0 }] : []);
    const inputs = members.flatMap(({ name, offset, type_info }) => {
      const width = floatsIn(type_info);
      if (isInput(name) && width) return [{ name, offset, width: Math.min(width, widths[name]) }];
      unfilled.push(name);
      return [];
    });
    return { name: block.name, inputs };
  });
  return { entryPoint, vertex: vertex.code, fragment: fragment.code, blocks, unfilled };
}

/** One triangle that covers the picture, and gives each varying as much of (u, v, 0, 1) as it holds. */
function vertexShader(varyings: Varying[]): string {
  const members = varyings.map(({ location, interpolation, sampling, type }, index) => {
    const mode = [interpolation ?? "perspective", ...(sampling ? [sampling] : [])].join(", ");
    return `@location(${location ?? 0}) @interpolate(${mode}) varying${index}: ${type},`;
  });
  const values = varyings.map(({ type, type_info }) => {
    const components = "xyzw".slice(0, type_info.kind === "vector" ? type_info.width : 1);
    return `${type}(vec4f(uv, 0, 1).${components}),`;
  });
  return `
    struct Corner { @builtin(position) position: vec4f, ${members.join(" ")} }
    @vertex fn cover(@builtin(vertex_index) index: u32) -> Corner {
      let uv = vec2f(vec2(index & 2, (index & 1) * 2));
      return Corner(vec4f(uv * vec2f(2, -2) + vec2f(-1, 1), 0, 1), ${values.join(" ")});
    }`;
}
