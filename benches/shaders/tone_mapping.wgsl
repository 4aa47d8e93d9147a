// The last pass of a frame: bloom, exposure, a vignette, a tone curve and dithering.

struct Grading {
    exposure: f32,
    bloom: f32,
    vignette: f32,
    white_point: f32,
}

struct Pixel {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

const LUMINANCE = vec3f(0.2126, 0.7152, 0.0722);

@group(0) @binding(0) var scene: texture_2d<f32>;
@group(0) @binding(1) var glow: texture_2d<f32>;
@group(0) @binding(2) var bilinear: sampler;
@group(1) @binding(0) var<uniform> grading: Grading;

// One triangle covers the target.
@vertex
fn cover(@builtin(vertex_index) index: u32) -> Pixel {
    let uv = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
    return Pixel(vec4f(uv * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0), uv);
}

// Compresses the luminance alone, so that hues stay as they are.
fn compress(color: vec3f) -> vec3f {
    let light = dot(color, LUMINANCE);
    let white = grading.white_point * grading.white_point;
    return color * (1.0 + light / white) / (1.0 + light);
}

fn encode_srgb(color: vec3f) -> vec3f {
    let curve = 1.055 * pow(color, vec3f(1.0 / 2.4)) - 0.055;
    return select(curve, color * 12.92, color <= vec3f(0.0031308));
}

// From -0.5 to 0.5, and different for each pixel.
fn noise(pixel: vec2u) -> f32 {
    var bits = pixel.x * 0x9e3779b1u + pixel.y * 0x85ebca6bu;
    bits = (bits ^ (bits >> 15u)) * 0xc2b2ae35u;
    return f32(bits >> 24u) / 255.0 - 0.5;
}

@fragment
fn grade(pixel: Pixel) -> @location(0) vec4f {
    var color = textureSample(scene, bilinear, pixel.uv).rgb;
    color = mix(color, textureSample(glow, bilinear, pixel.uv).rgb, grading.bloom);
    color *= exp2(grading.exposure);
    color *= 1.0 - grading.vignette * smoothstep(0.3, 0.8, distance(pixel.uv, vec2f(0.5)));
    let encoded = encode_srgb(saturate(compress(color)));
    return vec4f(encoded + noise(vec2u(pixel.position.xy)) / 255.0, 1.0);
}
