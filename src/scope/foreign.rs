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
        "reversebits" | "bitfieldReverse" => "reverseBits",
        "bitfieldExtract" => "extractBits",
        "bitfieldInsert" => "insertBits",
        "roundEven" | "rint" => "round",
        "fabs" => "abs",
        "fmin" => "min",
        "fmax" => "max",
        "ddx_fine" | "dFdxFine" => "dpdxFine",
        "ddy_fine" | "dFdyFine" => "dpdyFine",
        "ddx_coarse" | "dFdxCoarse" => "dpdxCoarse",
        "ddy_coarse" | "dFdyCoarse" => "dpdyCoarse",
        "packUnorm4x8" => "pack4x8unorm",
        "packSnorm4x8" => "pack4x8snorm",
        "packUnorm2x16" => "pack2x16unorm",
        "packSnorm2x16" => "pack2x16snorm",
        "packHalf2x16" => "pack2x16float",
        "unpackUnorm4x8" => "unpack4x8unorm",
        "unpackSnorm4x8" => "unpack4x8snorm",
        "unpackUnorm2x16" => "unpack2x16unorm",
        "unpackSnorm2x16" => "unpack2x16snorm",
        "unpackHalf2x16" => "unpack2x16float",
        "textureQueryLevels" => "textureNumLevels",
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
        "i8" | "u8" => "WGSL's integers are `i32` and `u32`",
        "void" => "a function that returns nothing has no `->`",
        "mul" => "multiply matrices and vectors with `*`",
        "mod" => "GLSL's `mod(x, y)` is `x - y * floor(x / y)`; `x % y` has the sign of `x`",
        "inverse" => {
            "WGSL cannot invert a matrix: have the host pass the inverse, or write a function \
             for it; that of a rotation is `transpose(m)`"
        }
        "lessThan" | "lessThanEqual" | "greaterThan" | "greaterThanEqual" | "equal"
        | "notEqual" => "`<`, `<=`, `>`, `>=`, `==` and `!=` compare vectors by component",
        "not" => "`!` inverts a `bool`, or each one of a vector",
        "rcp" => "write `1.0 / x`",
        "log10" => "write `log(x) / log(10.0)`",
        "sincos" => "call `sin` and `cos`",
        "isnan" | "isNan" | "isinf" | "isInf" | "isfinite" => {
            "a device may assume that floats are finite, so test `bitcast<u32>(x) & 0x7fffffff`: \
             it is `0x7f800000` for an infinity, and more for a NaN"
        }
        "matrixCompMult" => "multiply column by column, as in `mat2x2f(a[0] * b[0], a[1] * b[1])`",
        "outerProduct" => "scale the column, as in `mat2x2f(column * row.x, column * row.y)`",
        "clip" => "write `if x < 0.0 { discard; }`",
        "atomicCompSwap" | "InterlockedCompareExchange" => {
            "write `atomicCompareExchangeWeak(&atomic, expected, new)`, which can fail spuriously"
        }
        _ if name.starts_with("Interlocked") => "use the atomic builtins, as in `atomicAdd(&n, 1)`",
        _ if name.starts_with("memoryBarrier") => {
            "WGSL has only barriers that also wait: `workgroupBarrier` and `storageBarrier`"
        }
        "textureGrad" => "sample with `textureSampleGrad(texture, sampler, coordinates, ddx, ddy)`",
        "textureProj" => "divide the coordinates by their last component, and use `textureSample`",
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

const RAY_PIPELINES: &str = "ray tracing pipelines";

pub fn unsupported_extension(name: &str) -> Option<Advice> {
    matches!(name, "wgpu_ray_tracing_pipeline" | "wgpu_ray_tracing_invocation_reorder")
        .then_some(Advice::Unsupported(RAY_PIPELINES))
}

pub fn unsupported_attribute(name: &str) -> Option<Advice> {
    matches!(name, "ray_generation" | "any_hit" | "closest_hit" | "miss" | "incoming_payload")
        .then_some(Advice::Unsupported(RAY_PIPELINES))
}

/// A type, a function or an address space.
fn unsupported_name(name: &str) -> Option<&'static str> {
    matches!(name, "traceRay" | "ray_payload" | "incoming_ray_payload" | "hit_object")
        .then_some(RAY_PIPELINES)
}
