// Structures that each hold the one before twice are zeroed whole, by a function that kernels share.
/* test
out.expect = [0, 0, 0, 0, 0, 0]
*/
struct Leaf { hits: atomic<u32>, corners: array<atomic<u32>, 2> }
struct S1 { a: Leaf, b: Leaf }
struct S2 { a: S1, b: S1 }
struct S3 { a: S2, b: S2 }
struct S4 { a: S3, b: S3 }
struct S5 { a: S4, b: S4 }
struct Forest { trees: array<S5, 3>, count: u32 }
var<workgroup> forest: Forest;
@group(0) @binding(0) var<storage, read_write> out: array<u32, 6>;

fn report(first: u32) {
  out[first] = atomicAdd(&forest.trees[0].a.a.a.a.a.hits, 7);
  out[first + 1] = atomicAdd(&forest.trees[2].b.b.b.b.b.corners[1], 7);
  out[first + 2] = forest.count;
  forest.count = 7;
}

@compute @workgroup_size(1) fn alone() { report(0); }

@compute @workgroup_size(2) fn pair(@builtin(local_invocation_index) lane: u32) {
  if lane == 0 { report(3); }
}
