//! What GLSL calls WGSL's operators, builtins and texel formats.

use super::features;
use super::intrinsics::GlslOp;
use crate::ast::{Expr, ExprKind, Exprs};
use crate::backends::text::Precedence::{Loose, Primary};
use crate::backends::text::Spelling::{self, Function, Template, Usual};
use crate::base::{BinaryOp, UnaryOp};
use crate::builtins::Builtin;
use crate::options::GlslVersion;
use crate::types::{AddressSpace, BuiltinValue, Scalar, TexelFormat, Type};

#[inline]
pub fn spell(version: GlslVersion, exprs: &Exprs, expr: &Expr) -> Spelling {
    match expr.kind {
        ExprKind::Unary(UnaryOp::Not, _) if expr.ty.is_vector() => Function("not"),
        ExprKind::Binary(op, ..) if expr.ty.is_vector() => vector_operator(op),
        ExprKind::Bitcast(value) => bitcast(exprs[value].ty, expr.ty),
        ExprKind::Builtin(Builtin::Select, args) if exprs[exprs[args][2]].ty.is_scalar() => {
            Template(Loose, "@2 ? #1 : #0")
        }
        ExprKind::Builtin(name, _) => builtin(version, name).map_or(Usual, Function),
        kind if let Some((op, _)) = GlslOp::of(kind) => op.spelling(),
        _ => Usual,
    }
}

/// `==` of vectors gives one `bool`, and the other comparisons take only scalars.
fn vector_operator(op: BinaryOp) -> Spelling {
    Function(match op {
        BinaryOp::Equal => "equal",
        BinaryOp::NotEqual => "notEqual",
        BinaryOp::Less => "lessThan",
        BinaryOp::LessEqual => "lessThanEqual",
        BinaryOp::Greater => "greaterThan",
        BinaryOp::GreaterEqual => "greaterThanEqual",
        _ => return Usual,
    })
}

fn bitcast(from: Type, to: Type) -> Spelling {
    match (from.scalar(), to.scalar()) {
        (Some(Scalar::F32), Some(Scalar::I32)) => Function("floatBitsToInt"),
        (Some(Scalar::F32), Some(Scalar::U32)) => Function("floatBitsToUint"),
        (Some(Scalar::I32), Some(Scalar::F32)) => Function("intBitsToFloat"),
        (Some(Scalar::U32), Some(Scalar::F32)) => Function("uintBitsToFloat"),
        (Some(Scalar::F16), Some(Scalar::U16)) => Function("float16BitsToUint16"),
        (Some(Scalar::U16), Some(Scalar::F16)) => Function("uint16BitsToFloat16"),
        (Some(Scalar::F64), Some(Scalar::U32)) => Function("unpackDouble2x32"),
        (Some(Scalar::U32), Some(Scalar::F64)) => Function("packDouble2x32"),
        _ if from == to || from.is_integer() && to.is_integer() && from.width() == to.width() => {
            Template(Primary, "$T($0)")
        }
        _ => unreachable!("any other bitcast is lowered before printing"),
    }
}

/// `None` for a builtin that a transform replaces.
pub fn builtin(version: GlslVersion, builtin: Builtin) -> Option<&'static str> {
    use Builtin::*;
    let derivative =
        |chosen, any| if version.has(&features::DERIVATIVE_CONTROL) { chosen } else { any };
    Some(match builtin {
        Abs | Acos | Acosh | All | Any | Asin | Asinh | Atan | Atanh | Ceil | Clamp | Cos
        | Cosh | Cross | Degrees | Determinant | Distance | Dot | Exp | Exp2 | Floor | Fma
        | Fract | Fwidth | Ldexp | Length | Log | Log2 | Max | Min | Mix | Normalize | Pow
        | Radians | Reflect | Refract | Sign | Sin | Sinh | Smoothstep | Sqrt | Step | Tan
        | Tanh | Transpose | Trunc => builtin.into_str(),
        Atan2 => "atan",
        FaceForward => "faceforward",
        InverseSqrt => "inversesqrt",
        // `round` may take ties either way.
        Round => "roundEven",
        Select => "mix",

        ReverseBits => "bitfieldReverse",

        Pack2x16float => "packHalf2x16",
        Pack2x16snorm => "packSnorm2x16",
        Pack2x16unorm => "packUnorm2x16",
        Pack4x8snorm => "packSnorm4x8",
        Pack4x8unorm => "packUnorm4x8",
        Unpack2x16float => "unpackHalf2x16",
        Unpack2x16snorm => "unpackSnorm2x16",
        Unpack2x16unorm => "unpackUnorm2x16",
        Unpack4x8snorm => "unpackSnorm4x8",
        Unpack4x8unorm => "unpackUnorm4x8",

        Dpdx => "dFdx",
        Dpdy => "dFdy",
        DpdxCoarse => derivative("dFdxCoarse", "dFdx"),
        DpdyCoarse => derivative("dFdyCoarse", "dFdy"),
        FwidthCoarse => derivative("fwidthCoarse", "fwidth"),
        DpdxFine => derivative("dFdxFine", "dFdx"),
        DpdyFine => derivative("dFdyFine", "dFdy"),
        FwidthFine => derivative("fwidthFine", "fwidth"),

        AtomicAdd | AtomicAnd | AtomicExchange | AtomicMax | AtomicMin | AtomicOr | AtomicXor => {
            builtin.into_str()
        }

        SubgroupAdd
        | SubgroupAll
        | SubgroupAnd
        | SubgroupAny
        | SubgroupBallot
        | SubgroupBroadcast
        | SubgroupBroadcastFirst
        | SubgroupElect
        | SubgroupExclusiveAdd
        | SubgroupExclusiveMul
        | SubgroupInclusiveAdd
        | SubgroupInclusiveMul
        | SubgroupMax
        | SubgroupMin
        | SubgroupMul
        | SubgroupOr
        | SubgroupShuffle
        | SubgroupShuffleDown
        | SubgroupShuffleUp
        | SubgroupShuffleXor
        | SubgroupXor => builtin.into_str(),
        QuadBroadcast => "subgroupQuadBroadcast",
        QuadSwapDiagonal => "subgroupQuadSwapDiagonal",
        QuadSwapX => "subgroupQuadSwapHorizontal",
        QuadSwapY => "subgroupQuadSwapVertical",
        _ => return None,
    })
}

/// The variable that holds a builtin input or output.
pub fn builtin_variable(
    version: GlslVersion,
    builtin: BuiltinValue,
    space: AddressSpace,
) -> &'static str {
    use BuiltinValue::*;
    let is_input = space == AddressSpace::Input;
    match builtin {
        VertexIndex => "gl_VertexID",
        InstanceIndex => "gl_InstanceID",
        Position if is_input => "gl_FragCoord",
        Position => "gl_Position",
        ClipDistances => "gl_ClipDistance",
        PointSize => "gl_PointSize",
        FrontFacing => "gl_FrontFacing",
        FragDepth => "gl_FragDepth",
        PrimitiveIndex => "gl_PrimitiveID",
        SampleIndex => "gl_SampleID",
        SampleMask if is_input => "gl_SampleMaskIn",
        SampleMask => "gl_SampleMask",
        LocalInvocationId => "gl_LocalInvocationID",
        LocalInvocationIndex => "gl_LocalInvocationIndex",
        GlobalInvocationId => "gl_GlobalInvocationID",
        WorkgroupId => "gl_WorkGroupID",
        NumWorkgroups => "gl_NumWorkGroups",
        SubgroupInvocationId => "gl_SubgroupInvocationID",
        SubgroupSize => "gl_SubgroupSize",
        SubgroupId => "gl_SubgroupID",
        NumSubgroups => "gl_NumSubgroups",
        GlobalInvocationIndex | WorkgroupIndex => unreachable!("linear indices are computed"),
        ViewIndex => "gl_ViewID_OVR",
        DrawIndex if version.is_es() || version.has(&features::DRAW_INDEX) => "gl_DrawID",
        DrawIndex => "gl_DrawIDARB",
        Barycentric => "gl_BaryCoordEXT",
        BarycentricNoPerspective => "gl_BaryCoordNoPerspEXT",
        MeshTaskSize | CullPrimitive | PointIndex | LineIndices | TriangleIndices | VertexCount
        | Vertices | PrimitiveCount | Primitives => {
            unreachable!("GLSL output has no task or mesh shaders")
        }
    }
}

/// The layout qualifier of a format: its channels and their size, then the kind of number.
pub fn image_format(format: TexelFormat) -> [&'static str; 2] {
    const KINDS: [(&str, &str); 5] =
        [("unorm", ""), ("snorm", "_snorm"), ("uint", "ui"), ("sint", "i"), ("float", "f")];
    match format {
        TexelFormat::Rgb10a2Unorm => ["rgb10_a2", ""],
        TexelFormat::Rgb10a2Uint => ["rgb10_a2", "ui"],
        TexelFormat::Rg11b10Ufloat => ["r11f_g11f_b10", "f"],
        _ => (KINDS.iter())
            .find_map(|&(wgsl, glsl)| Some([format.into_str().strip_suffix(wgsl)?, glsl]))
            .expect("every regular format ends in a kind of number"),
    }
}

pub fn is_es_format(format: TexelFormat) -> bool {
    matches!(image_format(format), ["rgba8" | "rgba32" | "r32", _] | ["rgba16", "f" | "i" | "ui"])
}
