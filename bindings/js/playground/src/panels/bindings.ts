import type { Reflection } from "wgslc";
import { count, element, table } from "../dom";

type Resource = Reflection["resources"][number];

const code = (text: string) => element("code", {}, text);

export function bindingsSheet({ resources, entry_points, overrides }: Reflection): HTMLElement[] {
  const users = (name: string) =>
    entry_points.filter((entry) => entry.resources.includes(name)).map((entry) => entry.name);
  const bindings = resources
    .toSorted((a, b) => a.group - b.group || a.binding - b.binding)
    .map((resource) => [
      String(resource.group),
      String(resource.binding),
      code(resource.name),
      code(resource.type),
      layoutEntry(resource),
      users(resource.name).join(", ") || "nothing",
    ]);
  const entryPoints = entry_points.map(
    ({ name, stage, workgroup_size, workgroup_storage_size: bytes }) => [
      code(name),
      stage,
      stage === "vertex" || stage === "fragment"
        ? ""
        : (workgroup_size?.join(" × ") ?? "needs an override"),
      bytes ? count(bytes, "byte") : "",
    ],
  );
  const constants = overrides.map((override) => [
    code(override.name),
    code(override.type),
    String(override.id ?? ""),
    override.required ? "required" : String(override.default ?? "computed"),
  ]);

  return [
    ...(bindings.length > 0
      ? []
      : [element("p", { className: "empty" }, "The shader binds no resources.")]),
    ...titled(
      "Resources",
      ["Group", "Binding", "Name", "Type", "Layout entry", "Used by"],
      bindings,
    ),
    ...titled("Entry points", ["Name", "Stage", "Workgroup size", "Workgroup memory"], entryPoints),
    ...titled("Overrides", ["Name", "Type", "Id", "Default"], constants),
  ];
}

function titled(title: string, headings: string[], rows: (Node | string)[][]): HTMLElement[] {
  return rows.length > 0
    ? [element("section", {}, element("h3", {}, title), table(headings, rows))]
    : [];
}

/** In the words of WebGPU's bind group layouts. */
function layoutEntry(resource: Resource): string {
  switch (resource.kind) {
    case "buffer":
      return `${resource.buffer_type} buffer, at least ${count(resource.min_binding_size, "byte")}`;
    case "texture":
      return `${resource.multisampled ? "multisampled " : ""}${resource.view_dimension} ${resource.sample_type} texture`;
    case "storage_texture":
      return `${resource.access} ${resource.view_dimension} storage texture, ${resource.format}`;
    case "texel_buffer":
      return `${resource.access} texel buffer, ${resource.format}`;
    case "sampler":
      return resource.comparison ? "comparison sampler" : "sampler";
    case "external_texture":
      return "external texture";
    case "acceleration_structure":
      return "acceleration structure";
  }
}
