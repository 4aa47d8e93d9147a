// Glyphs from two atlases: coverage masks, and colour bitmaps for emoji.

const MASK: u32 = 0u;
const BITMAP: u32 = 1u;

struct Viewport {
    to_clip: mat4x4<f32>,
    gamma: f32,
}

struct Glyph {
    @builtin(position) position: vec4<f32>,
    @location(0) color: vec4<f32>,
    @location(1) texel: vec2<f32>,
    @location(2) @interpolate(flat) kind: u32,
}

@group(0) @binding(0) var<uniform> viewport: Viewport;
@group(1) @binding(0) var masks: texture_2d<f32>;
@group(1) @binding(1) var bitmaps: texture_2d<f32>;
@group(1) @binding(2) var atlas_sampler: sampler;

@vertex
fn place(
    @location(0) point: vec2<f32>,
    @location(1) texel: vec2<u32>,
    @location(2) color: u32,
    @location(3) kind: u32,
) -> Glyph {
    let position = viewport.to_clip * vec4<f32>(point, 0.0, 1.0);
    return Glyph(position, unpack4x8unorm(color), vec2<f32>(texel), kind);
}

@fragment
fn paint(glyph: Glyph) -> @location(0) vec4<f32> {
    switch glyph.kind {
        case MASK: {
            let uv = glyph.texel / vec2<f32>(textureDimensions(masks));
            let coverage = textureSampleLevel(masks, atlas_sampler, uv, 0.0).r;
            return vec4<f32>(glyph.color.rgb, glyph.color.a * pow(coverage, viewport.gamma));
        }
        case BITMAP: {
            let uv = glyph.texel / vec2<f32>(textureDimensions(bitmaps));
            return textureSampleLevel(bitmaps, atlas_sampler, uv, 0.0);
        }
        default: {
            return glyph.color;
        }
    }
}
