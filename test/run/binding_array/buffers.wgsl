// Each buffer of an array has its own length, and a test of one says nothing about another.
// Each index has its own workgroup, as lavapipe gives all lanes the length of the first lane's buffer.
/* test
skip.glsl = "GLSL has no binding arrays"
skip.glsl-es = "GLSL has no binding arrays"
lists.elements = [
  { data = [0, 10, 11, 12, 13], expect = [1, 10, 11, 12, 13] },
  { data = [0, 20, 21], expect = [2, 20, 21] },
]
main.workgroups = [3, 1, 1]
out.expect = [[4, 13, 10, 21], [2, 21, 20, 21], [2, 21, 20, 21]]
*/
enable wgpu_binding_array;

struct List { visits: atomic<u32>, items: array<u32> }

@group(0) @binding(0) var<storage, read_write> out: array<vec4u, 3>;
@group(0) @binding(1) var<storage, read_write> lists: binding_array<List, 2>;

fn visit(list: ptr<storage, List, read_write>) -> u32 {
  atomicAdd(&list.visits, 1);
  return list.items[0];
}

@compute @workgroup_size(1)
fn main(@builtin(workgroup_id) group: vec3u) {
  let i = group.x;
  let own = &lists[i];
  out[i].x = arrayLength(&own.items);
  out[i].y = own.items[i + 100];
  out[i].z = visit(own);
  let later = i + 1;
  if later < arrayLength(&lists[0].items) {
    out[i].w = lists[1].items[later];
  }
}
