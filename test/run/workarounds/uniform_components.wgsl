// flags: --workaround uniform-components
// Components of uniform vectors and columns, at constant and run-time indices, and through a pointer.
/* test
block.data = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 2]
out.expect = [2.0, 3.0, 7.0, 8.0, 11.0, 10.0, 4.0]
*/
struct Block { whole: vec4f, turn: mat2x2f, short: vec3f, index: u32 }

@group(0) @binding(0) var<uniform> block: Block;
@group(0) @binding(1) var<storage, read_write> out: array<f32, 7>;

fn second(vector: ptr<uniform, vec3f>) -> f32 { return vector.y; }

@compute @workgroup_size(1)
fn main() {
  let two = block.index;
  out = array(
    block.whole.y, block.whole[two], block.turn[1].x, block.turn[two - 1][two - 1],
    block.short[two], second(&block.short), block.whole[two + 9],
  );
}
