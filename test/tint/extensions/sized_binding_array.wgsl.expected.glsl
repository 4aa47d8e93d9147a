error[unsupported-by-target]: GLSL cannot express a `binding_array`
  ┌─ sized_binding_array.wgsl:2:27
  │
2 │ @group(0) @binding(0) var layers: binding_array<texture_2d<f32>, 4>;
  │                           ^^^^^^
  │
  = note: OpenGL has no separate samplers, and no index that differs by invocation
  = help: SPIR-V, MSL and HLSL can
