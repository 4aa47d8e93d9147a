// flags: --bgra-as-rgba
// Only bgra8unorm is swapped, wherever its texture is passed.
@group(0) @binding(0) var bgra: texture_storage_2d<bgra8unorm, write>;
@group(0) @binding(1) var source: texture_storage_2d<bgra8unorm, read>;
@group(0) @binding(2) var rgba: texture_storage_2d<rgba8unorm, write>;

fn paint(image: texture_storage_2d<bgra8unorm, write>) {
  textureStore(image, textureDimensions(image) / 2, vec4(1, 0, 0, 1));
}

@compute @workgroup_size(1)
fn main() {
  paint(bgra);
  textureStore(rgba, vec2(0), textureLoad(source, vec2(0)));
}
