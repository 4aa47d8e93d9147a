error[unsupported-by-target]: GLSL cannot express a `binding_array`
  ┌─ textures.wgsl:5:27
  │
5 │ @group(0) @binding(0) var images: binding_array<texture_2d<f32>>;
  │                           ^^^^^^
  │
  = note: OpenGL has no separate samplers, and no index that differs by invocation
  = help: SPIR-V, MSL and HLSL can
