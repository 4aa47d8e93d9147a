// flags msl: --threadgroup-in-kernel
// Matrices in workgroup memory, which a kernel cannot declare before MSL 3.0.
/* test
out.data = [1.0, 2.0, 3.0, 4.0]
out.expect = [7.0, 10.0, 15.0, 22.0]
*/
var<workgroup> flag: bool;
var<workgroup> squares: array<mat2x2f, 2>;
@group(0) @binding(0) var<storage, read_write> out: mat2x2f;

@compute @workgroup_size(1)
fn main() {
  squares[u32(!flag)] = out * out;
  workgroupBarrier();
  out = squares[0] + squares[1];
}
