// An entry point with many outputs and many returns hands the outputs over once.
/* test
color = { size = [1, 1], expect = [[5, 6, 0, 1]] }
*/
struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(flat, either) v0: f32,
  @location(1) @interpolate(flat, either) v1: f32,
  @location(2) @interpolate(flat, either) v2: f32,
  @location(3) @interpolate(flat, either) v3: f32,
  @location(4) @interpolate(flat, either) v4: f32,
  @location(5) @interpolate(flat, either) v5: f32,
  @location(6) @interpolate(flat, either) v6: f32,
  @location(7) @interpolate(flat, either) v7: f32,
  @location(8) @interpolate(flat, either) v8: f32,
  @location(9) @interpolate(flat, either) v9: f32,
  @location(10) @interpolate(flat, either) v10: f32,
  @location(11) @interpolate(flat, either) v11: f32,
}

@vertex fn place(@builtin(vertex_index) index: u32) -> Varyings {
  var out: Varyings;
  out.position = vec4f(f32(index & 1) * 4 - 1, f32(index >> 1) * 4 - 1, 0, 1);
  out.v0 = 5;
  if index == 3 { return out; } if index == 4 { return out; } if index == 5 { return out; }
  if index == 6 { return out; } if index == 7 { return out; } if index == 8 { return out; }
  if index == 9 { return out; } if index == 10 { return out; } if index == 11 { return out; }
  if index == 12 { return out; } if index == 13 { return out; } if index == 14 { return out; }
  if index == 15 { return out; } if index == 16 { return out; } if index == 17 { return out; }
  if index == 18 { return out; } if index == 19 { return out; } if index == 20 { return out; }
  if index == 21 { return out; } if index == 22 { return out; } if index == 23 { return out; }
  out.v11 = 6;
  return out;
}

@fragment fn shade(in: Varyings) -> @location(0) vec4f { return vec4(in.v0, in.v11, in.v5, 1); }
