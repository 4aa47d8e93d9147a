// FXC folds `trunc` through a 32-bit integer, and saturates the difference of two literals.
/* test
out.expect = [3e9, -5e9, 3e9, 0.0]
total.data = [0]
total.expect = [2147483647]
*/
@group(0) @binding(0) var<storage, read_write> out: vec4f;
@group(0) @binding(1) var<storage, read_write> total: atomic<i32>;

@compute @workgroup_size(1) fn main() {
  let large = vec2f(3e9, -5e9);
  out = vec4(trunc(large), modf(large.x).whole, large.x % 1);
  atomicSub(&total, -2147483647);
}
