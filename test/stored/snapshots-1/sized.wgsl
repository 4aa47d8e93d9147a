// flags: --override size=3
// flags spirv: --override size=7
override size: u32;
@compute @workgroup_size(size) fn main() {}
