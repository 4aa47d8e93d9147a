// flags: --rename-entry-point compute_sum=add
// An entry point may take the name of another function.
/* test
skip.spirv = "the judge looks for an entry point by its name in the source"
input.data = [2, 3]
out.expect = [5]
*/
@group(0) @binding(0) var<storage> input: vec2u;
@group(0) @binding(1) var<storage, read_write> out: u32;

fn add(pair: vec2u) -> u32 { return pair.x + pair.y; }

@compute @workgroup_size(1) fn compute_sum() { out = add(input); }
