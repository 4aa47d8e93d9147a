// A table, an array that is indexed at run time, and a large value that is copied by a loop.
struct Sample { weight: f32, is_valid: bool }

@group(0) @binding(0) var<storage, read_write> out: vec2f;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
  var corners = array(vec2f(0, 1), vec2f(2, 3), vec2f(4, 5), vec2f(6, 7));
  var samples: array<Sample, 100>;
  samples[i] = Sample(1.5, true);
  let before = samples;
  samples[0].weight = 2;
  out = select(vec2(samples[i].weight), corners[i], before[i].is_valid);
}
