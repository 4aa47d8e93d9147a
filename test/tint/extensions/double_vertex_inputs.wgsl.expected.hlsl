error[unsupported-by-target]: HLSL output cannot have vertex inputs of `f64`
  ┌─ double_vertex_inputs.wgsl:3:16
  │
3 │   @location(0) at: vec3<f64>,
  │                ^^
