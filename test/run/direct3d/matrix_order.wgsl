// A matrix keeps its order between a uniform buffer, workgroup memory and copies of arrays.
/* test
copied.data = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0]
direct.data = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0]
at.data = [1]
whole.expect = [0.0, 0.0, 0.0, 0.0, -3.0, 0.0, 0.0, 0.0]
out.expect = [15.0, 6.0, 7.0, 2.0]
*/
struct Bone { pose: mat2x4f }
struct Single { pose: mat2x4f }
@group(0) @binding(0) var<uniform> copied: array<Bone, 2>;
@group(0) @binding(1) var<uniform> direct: Single;
@group(0) @binding(2) var<storage> at: u32;
@group(0) @binding(3) var<storage, read_write> whole: mat4x2f;
@group(0) @binding(4) var<storage, read_write> out: vec4f;
var<workgroup> shared_matrix: mat4x2f;
var<workgroup> bones: array<Bone, 2>;

@compute @workgroup_size(1) fn main() {
  shared_matrix[2].x = -3;
  whole = shared_matrix;
  bones = copied;
  bones[0].pose = direct.pose;
  let all = bones;
  out = vec4(all[at].pose[at].z, all[0].pose[at].y, direct.pose[at].z, bones[0].pose[0][at]);
}
