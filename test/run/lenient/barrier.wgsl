// flags: --lenient
// A barrier that every invocation reaches, though no analysis can tell.
/* test
input.data = [5]
out.expect = [6, 5]
skip.fxc = "FXC refuses a barrier that it cannot prove uniform"
*/
@group(0) @binding(0) var<storage> input: u32;
@group(0) @binding(1) var<storage, read_write> out: array<u32, 2>;

var<workgroup> cells: array<u32, 2>;

@compute @workgroup_size(2) fn main(@builtin(local_invocation_index) index: u32) {
  cells[index] = input + index;
  if index >= input {
    return;
  }
  workgroupBarrier();
  out[index] = cells[1 - index];
}
