// FXC would merge the overlapping stores wrongly, and move those of `note` past its loads.
/* test
input.data = [1]
out.expect = [[60, 20, 40, "_"], [9, 7, 8, 5]]
checksum.data = [2]
checksum.expect = [1955]
*/
struct Results { three: vec3u, four: vec4u }
@group(0) @binding(0) var<storage> input: u32;
@group(0) @binding(1) var<storage, read_write> out: Results;
@group(0) @binding(2) var<storage, read_write> checksum: u32;
var<workgroup> lanes: vec4u;

fn note(value: u32) { checksum = checksum * 31 + value; }

@compute @workgroup_size(1) fn main() {
  out.three = vec3(10, 20, 30);
  out.three.z = 40;
  out.three.x = 60;

  lanes = vec4(6, 7, 3, 5);
  lanes.z = 8;
  lanes.x = 9;
  workgroupBarrier();
  out.four = lanes;

  if input != 0 { note(1); note(2); } else { note(3); note(4); }
}
