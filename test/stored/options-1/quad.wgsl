@group(0) @binding(1) var<uniform> tints: array<vec4f, 4>;
override scale = 1.0;

@vertex fn place(@location(0) corner: vec2f) -> @builtin(position) vec4f {
    return vec4f(corner * scale, 0, 1);
}

@fragment fn shade(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    return tints[u32(pixel.x)] * scale;
}
