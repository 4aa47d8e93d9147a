// A toolkit's boxes, with rounded corners, a gradient, a border and a drop shadow.

struct Window {
    size: vec2<f32>,
    scale: f32,
}

struct Box {
    center: vec2<f32>,
    half_size: vec2<f32>,
    // Clockwise from the top left.
    radii: vec4<f32>,
    clip: vec4<f32>,
    top_color: vec4<f32>,
    bottom_color: vec4<f32>,
    border_color: vec4<f32>,
    shadow_color: vec4<f32>,
    shadow_offset: vec2<f32>,
    shadow_blur: f32,
    border_width: f32,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) point: vec2<f32>,
    @location(1) @interpolate(flat) index: u32,
}

@group(0) @binding(0) var<uniform> window: Window;
@group(0) @binding(1) var<storage, read> boxes: array<Box>;

@vertex
fn place(@builtin(vertex_index) corner: u32, @builtin(instance_index) index: u32) -> Fragment {
    let shape = boxes[index];
    let side = vec2<f32>(f32(corner & 1u), f32(corner >> 1u)) * 2.0 - 1.0;
    let margin = abs(shape.shadow_offset) + shape.shadow_blur + 1.0;

    var out: Fragment;
    out.point = side * (shape.half_size + margin);
    let unit = (shape.center + out.point) * window.scale / window.size;
    out.position = vec4<f32>(unit.x * 2.0 - 1.0, 1.0 - unit.y * 2.0, 0.0, 1.0);
    out.index = index;
    return out;
}

// How far a point lies outside the box. It is negative inside.
fn distance_to_edge(point: vec2<f32>, half_size: vec2<f32>, radii: vec4<f32>) -> f32 {
    let pair = select(radii.xw, radii.yz, point.x > 0.0);
    let radius = select(pair.x, pair.y, point.y > 0.0);
    let beyond = abs(point) - half_size + radius;
    return length(max(beyond, vec2<f32>(0.0))) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

fn coverage(outside: f32) -> f32 {
    return clamp(0.5 - outside * window.scale, 0.0, 1.0);
}

fn over(top: vec4<f32>, bottom: vec4<f32>) -> vec4<f32> {
    return top + bottom * (1.0 - top.a);
}

@fragment
fn paint(in: Fragment) -> @location(0) vec4<f32> {
    let shape = boxes[in.index];
    if any(in.position.xy < shape.clip.xy) || any(in.position.xy > shape.clip.zw) {
        discard;
    }

    let outside = distance_to_edge(in.point, shape.half_size, shape.radii);
    var color = mix(shape.top_color, shape.bottom_color, 0.5 + 0.5 * in.point.y / shape.half_size.y);
    if shape.border_width > 0.0 {
        color = mix(shape.border_color, color, coverage(outside + shape.border_width));
    }
    color *= coverage(outside);

    if shape.shadow_color.a > 0.0 {
        let shade = distance_to_edge(in.point - shape.shadow_offset, shape.half_size, shape.radii);
        let blur = max(shape.shadow_blur, 0.5);
        color = over(color, shape.shadow_color * (1.0 - smoothstep(-blur, blur, shade)));
    }
    return color;
}
