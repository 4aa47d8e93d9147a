// flags: --enable coherent_buffers,volatile_buffers
@group(0) @binding(0) @coherent var<storage, read_write> published: array<vec4f>;
@group(0) @binding(1) @volatile var<storage, read_write> ready: u32;
@group(0) @binding(2) @coherent @volatile var<storage> limit: u32;

@compute @workgroup_size(1)
fn main(@builtin(workgroup_id) group: vec3u) {
  published[group.x] = published[ready];
  ready = min(ready + 1, limit);
}
