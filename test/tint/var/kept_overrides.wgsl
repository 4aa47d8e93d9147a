// flags: --keep-overrides
// Nothing is known of a kept override, so its uses keep their guards.
override slot: u32;
@id(7) override divisor = 2;
override enabled = true;

@group(0) @binding(0) var<storage, read_write> out: array<i32, 4>;

@compute @workgroup_size(1)
fn main() {
  if enabled { out[slot] = out[0] / divisor; }
}
