// Instanced sprites, each a rotated quad with its own part of an atlas.

struct Screen {
    size: vec2<f32>,
    scroll: vec2<f32>,
}

struct Sprite {
    @location(0) center: vec2<f32>,
    @location(1) half_size: vec2<f32>,
    @location(2) angle: f32,
    @location(3) region: vec4<f32>,
    @location(4) tint: vec4<f32>,
}

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) tint: vec4<f32>,
}

@group(0) @binding(0) var<uniform> screen: Screen;

@vertex
fn place(@builtin(vertex_index) index: u32, sprite: Sprite) -> Corner {
    let unit = vec2<f32>(f32(index & 1u), f32(index >> 1u));
    let c = cos(sprite.angle);
    let s = sin(sprite.angle);
    let offset = mat2x2<f32>(c, s, -s, c) * ((unit * 2.0 - 1.0) * sprite.half_size);
    let pixel = sprite.center + offset - screen.scroll;

    var out: Corner;
    out.position = vec4<f32>(pixel / screen.size * vec2<f32>(2.0, -2.0) + vec2<f32>(-1.0, 1.0), 0.0, 1.0);
    out.uv = mix(sprite.region.xy, sprite.region.zw, unit);
    out.tint = sprite.tint;
    return out;
}
