// flags spirv: --no-bounds-checks
// A negative constant cannot be an index in SPIR-V, even where it is never used as one.
@group(0) @binding(0) var<storage, read_write> row: array<i32, 4>;

@compute @workgroup_size(1)
fn main() {
  let left = -1;
  if left >= 0 { row[left] = 1; }
}
