// The shortest digits of this number give its neighbour if they are read as a double first.
/* test
out.expect = [0x15ae43fd, 0x95ae43fd]
*/
@group(0) @binding(0) var<storage, read_write> out: vec2f;

@compute @workgroup_size(1)
fn main() { out = vec2(0x1.5c87fap-84f, -0x1.5c87fap-84f); }
