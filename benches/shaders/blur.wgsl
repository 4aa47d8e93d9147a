// One direction of a Gaussian blur.

struct Blur {
    direction: vec2i,
    radius: i32,
    sigma: f32,
}

@group(0) @binding(0) var<uniform> blur: Blur;
@group(0) @binding(1) var sharp: texture_2d<f32>;
@group(0) @binding(2) var blurred: texture_storage_2d<rgba16float, write>;

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let size = textureDimensions(sharp);
    if any(id.xy >= size) {
        return;
    }

    var sum = vec4f();
    var total = 0.0;
    for (var i = -blur.radius; i <= blur.radius; i++) {
        let at = clamp(vec2i(id.xy) + blur.direction * i, vec2i(0), vec2i(size) - 1);
        let weight = exp(-f32(i * i) / (2.0 * blur.sigma * blur.sigma));
        sum += textureLoad(sharp, at, 0) * weight;
        total += weight;
    }
    textureStore(blurred, id.xy, sum / total);
}
