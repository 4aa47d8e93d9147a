//! The function that turns a ray's flags into the parameters of Metal's query.

use std::fmt::Write;

use crate::backends::text::Printer;
use crate::types::ray_flags::*;

/// A method, its enumeration, and the enumerators that two flags choose.
type RayMode = (&'static str, &'static str, [(u32, &'static str); 2]);

const MODES: [RayMode; 4] = [
    (
        "force_opacity",
        "forced_opacity",
        [(FORCE_OPAQUE, "opaque"), (FORCE_NO_OPAQUE, "non_opaque")],
    ),
    (
        "set_triangle_cull_mode",
        "triangle_cull_mode",
        [(CULL_BACK_FACING, "back"), (CULL_FRONT_FACING, "front")],
    ),
    (
        "set_opacity_cull_mode",
        "opacity_cull_mode",
        [(CULL_OPAQUE, "opaque"), (CULL_NO_OPAQUE, "non_opaque")],
    ),
    (
        "set_geometry_cull_mode",
        "geometry_cull_mode",
        [(SKIP_TRIANGLES, "triangle"), (SKIP_AABBS, "bounding_box")],
    ),
];

/// It is text, since the AST has none of these types.
pub fn parameters(p: &mut Printer) {
    p.paragraph();
    p.write("raytracing::intersection_params wgslc_ray_parameters(uint flags) {\n");
    p.write("  raytracing::intersection_params parameters;\n");
    for (method, kind, choices) in MODES {
        for (flag, value) in choices {
            let call = format_args!("parameters.{method}(raytracing::{kind}::{value})");
            _ = writeln!(p.out, "  if ((flags & {flag:#x}u) != 0u) {call};");
        }
    }
    let stops = format_args!("(flags & {TERMINATE_ON_FIRST_HIT:#x}u) != 0u");
    _ = writeln!(p.out, "  parameters.accept_any_intersection({stops});\n  return parameters;\n}}");
}
