//! Names that people bring from GLSL, HLSL, MSL and Rust, and what WGSL has instead; and the
//! names of wgpu's extensions that this compiler lacks.

use crate::base::Span;
use crate::diagnostics::Problem;

pub enum Advice {
    /// WGSL has the same thing under this name.
    Rename(String),
    Explain(&'static str),
    /// The name belongs to these features of wgpu.
    Unsupported(&'static str),
}

impl Advice {
    pub fn add_to(self, problem: Problem, span: Span) -> Problem {
        match self {
            Self::Rename(name) => {
                problem.help(format!("WGSL calls it `{name}`")).replace(span, name)
            }
            Self::Explain(text) => problem.help(text),
            Self::Unsupported(features) => {
                Problem::error(problem.0.code, span, format!("{features} are not supported"))
                    .note("they are an extension of wgpu, and no part of standard WGSL")
            }
        }
    }
}

pub fn advice(name: &str) -> Option<Advice> {
    let renamed = match name {
        "lerp" => "mix",
        "frac" => "fract",
        "mad" => "fma",
        "rsqrt" | "inversesqrt" => "inverseSqrt",
        "ddx" | "dFdx" | "dfdx" => "dpdx",
        "ddy" | "dFdy" | "dfdy" => "dpdy",
        "countbits" | "bitCount" | "popcount" => "countOneBits",
        "firstbithigh" | "findMSB" => "firstLeadingBit",
        "firstbitlow" | "findLSB" => "firstTrailingBit",
        "asfloat" | "uintBitsToFloat" | "intBitsToFloat" => "bitcast<f32>",
        "asuint" | "floatBitsToUint" => "bitcast<u32>",
        "asint" | "floatBitsToInt" => "bitcast<i32>",
        "texelFetch" | "imageLoad" => "textureLoad",
        "imageStore" => "textureStore",
        "textureSize" | "imageSize" => "textureDimensions",
        "barrier" | "GroupMemoryBarrierWithGroupSync" => "workgroupBarrier",
        "Texture2D" => "texture_2d<f32>",
        "SamplerState" => "sampler",
        "push_constant" => "immediate",
        _ => {
            return wgslc_syntax::foreign_type(name)
                .map(Advice::Rename)
                .or_else(|| explanation(name).map(Advice::Explain))
                .or_else(|| unsupported_name(name).map(Advice::Unsupported));
        }
    };
    Some(Advice::Rename(renamed.to_owned()))
}

fn explanation(name: &str) -> Option<&'static str> {
    Some(match name {
        "double" => "WGSL has no 64-bit scalars; the host can add `f64` with `--enable float64`",
        "i8" | "u8" | "i16" | "u16" => "WGSL's integers are `i32` and `u32`",
        "void" => "a function that returns nothing has no `->`",
        "mul" => "multiply matrices and vectors with `*`",
        "fmod" => "the `%` operator takes floats too",
        "texture" | "texture2D" | "tex2D" => {
            "sample with `textureSample(texture, sampler, coordinates)`"
        }
        "textureLod" => "sample with `textureSampleLevel(texture, sampler, coordinates, level)`",
        "sampler2D" => "declare a `texture_2d<f32>` and a separate `sampler`",
        "gl_Position" => "return a value marked `@builtin(position)` from the entry point",
        "gl_FragColor" => "return a value marked `@location(0)` from the entry point",
        _ if name.starts_with("gl_") => {
            "declare a parameter of the entry point with `@builtin(...)`"
        }
        _ => return None,
    })
}

const RAY_QUERIES: &str = "ray queries";
const RAY_PIPELINES: &str = "ray tracing pipelines";
const MESH_STAGES: &str = "mesh and task stages";
const COOPERATIVE_MATRICES: &str = "cooperative matrices";

pub fn unsupported_extension(name: &str) -> Option<Advice> {
    Some(Advice::Unsupported(match name.strip_prefix("wgpu_")? {
        "ray_query" | "ray_query_vertex_return" => RAY_QUERIES,
        "ray_tracing_pipeline" | "ray_tracing_invocation_reorder" => RAY_PIPELINES,
        "mesh_shader" => MESH_STAGES,
        "cooperative_matrix" => COOPERATIVE_MATRICES,
        "int16" => "16-bit integers",
        "per_vertex" => "per-vertex inputs",
        "debug_printf" => "calls of `debugPrintf`",
        _ => return None,
    }))
}

pub fn unsupported_attribute(name: &str) -> Option<Advice> {
    Some(Advice::Unsupported(match name {
        "mesh" | "task" | "payload" | "per_primitive" => MESH_STAGES,
        "ray_generation" | "any_hit" | "closest_hit" | "miss" | "incoming_payload" => RAY_PIPELINES,
        _ => return None,
    }))
}

/// A type, a function, a constant, an address space or a builtin value.
fn unsupported_name(name: &str) -> Option<&'static str> {
    Some(match name {
        "acceleration_structure"
        | "ray_query"
        | "RayDesc"
        | "RayIntersection"
        | "getCandidateHitVertexPositions"
        | "getCommittedHitVertexPositions" => RAY_QUERIES,
        _ if ["rayQuery", "RAY_FLAG_", "RAY_QUERY_"].iter().any(|it| name.starts_with(it)) => {
            RAY_QUERIES
        }
        "traceRay" | "ray_payload" | "incoming_ray_payload" | "hit_object" => RAY_PIPELINES,
        "task_payload" | "mesh_task_size" | "cull_primitive" | "point_index" | "line_indices"
        | "triangle_indices" => MESH_STAGES,
        "coop_mat8x8" | "coop_mat16x16" | "coopLoad" | "coopLoadT" | "coopStore" | "coopStoreT"
        | "coopMultiplyAdd" => COOPERATIVE_MATRICES,
        _ => return None,
    })
}
