// With wgpu's flags, FXC fails on this copy unless its matrices are ordered by rows.
/* test
seen.data = [[9.0, 9.0, 9.0, 9.0, 9.0, 9.0, 9.0, 9.0], [9.0, 9.0, 9.0, 9.0, 9.0, 9.0, 9.0, 9.0], [9.0, 9.0, 9.0, 9.0, 9.0, 9.0, 9.0, 9.0]]
seen.expect = [[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]]
*/
struct Frames { each: array<mat4x2f, 3> }
var<workgroup> frames: Frames;
@group(0) @binding(0) var<storage, read_write> seen: Frames;

@compute @workgroup_size(1) fn main() { seen = frames; }
