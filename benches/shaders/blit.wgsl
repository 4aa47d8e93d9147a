// Copies a texture to the whole target.

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var source_sampler: sampler;

@fragment
fn copy(@location(0) uv: vec2<f32>) -> @location(0) vec4<f32> {
    let color = textureSample(source, source_sampler, uv);
    return vec4<f32>(color.rgb * color.a, color.a);
}
