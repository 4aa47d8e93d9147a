// As `switch`es, these leave a register of FXC's uninitialized.
// flags hlsl: --shader-model 5.1
@group(0) @binding(0) var<uniform> input: vec4u;

fn search(kind: u32) -> u32 {
  switch kind {
    case 0 { return 5; }
    case 1 {
      for (var i = 0u; i < input.y; i++) {
        switch input[i + 1] { case 2 { return 10 + i; } default { continue; } }
      }
    }
    default {}
  }
  return 99;
}

@fragment fn main() -> @location(0) u32 { return search(input.x); }
