error[unsupported-by-target]: GLSL cannot express a `binding_array`
  ┌─ buffers.wgsl:8:36
  │
8 │ @group(0) @binding(0) var<uniform> frames: binding_array<Frame, 2>;
  │                                    ^^^^^^
  │
  = note: OpenGL has no separate samplers, and no index that differs by invocation
  = help: SPIR-V, MSL and HLSL can
