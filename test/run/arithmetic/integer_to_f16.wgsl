// A signed integer that does not fit in 16 bits converts to f16 by its value.
/* test
input.data = [65504, -40000]
out.expect = [65504.0, -40000.0]
*/
enable f16;

@group(0) @binding(0) var<storage> input: vec2i;
@group(0) @binding(1) var<storage, read_write> out: vec2f;

@compute @workgroup_size(1)
fn main() { out = vec2f(vec2h(input)); }
