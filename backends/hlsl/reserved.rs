//! The names that DXC or FXC have taken.
//!
//! WGSL reserves many of the keywords itself; they are here too, since our own hints could be any word.

use crate::backends::text::NameScope::{self, Function, Module, Structure};
use crate::backends::text::ReservedNames;

/// What the name of each type of subgroup matrix starts with.
pub const MATRIX_PREFIX: &str = "WaveMatrix_";

pub static RESERVED: ReservedNames = ReservedNames::new(
    &[
        (Structure, KEYWORDS),
        (Structure, SCALARS),
        (Structure, OBJECT_TYPES),
        (Function, CALLED),
        (Module, PREDECLARED),
        (Module, FACILITIES),
    ],
    is_in_family,
);

/// Predefined macros included.
const KEYWORDS: &str = "
    alignas alignof asm_fragment auto break case catch cbuffer center centroid char class
    column_major compile compile_fragment const const_cast constexpr continue D3D10_COMPILER D3DX
    D3DX_VERSION decltype default delete DIRECT3D discard do dynamic_cast else enum explicit export
    extern false for friend fxgroup globallycoherent goto groupshared HLSL_VERSION if in indices
    inline inout interface line lineadj linear long matrix mutable namespace new nointerpolation
    noperspective NULL nullptr operator out packoffset payload pixelfragment pixelshader point
    precise primitives private protected public register reinterpret_cast reordercoherent return
    row_major sample sampler_state shared short signed SIZE_TYPE sizeof snorm stateblock
    stateblock_state static static_assert static_cast struct switch tbuffer technique10 technique11
    template texture this throw triangle triangleadj true try typedef typeid typename typeof uniform
    union unorm unsigned using vector vertexfragment vertexshader vertices virtual void volatile
    wchar_t while";

const SCALARS: &str = "
    bool double dword float float16_t float32_t float64_t half int int16_t int32_t int64_t
    int8_t4_packed min10float min12int min16float min16int min16uint uint uint16_t uint32_t uint64_t
    uint8_t4_packed";

const OBJECT_TYPES: &str = "
    AppendStructuredBuffer BlendState Buffer ByteAddressBuffer CompileShader ComputeShader
    ConstantBuffer ConsumeStructuredBuffer DepthStencilState DepthStencilView DomainShader
    GeometryShader HullShader InputPatch LineStream OutputPatch PixelShader PointStream
    RasterizerOrderedBuffer RasterizerOrderedByteAddressBuffer RasterizerOrderedStructuredBuffer
    RasterizerState RenderTargetView RWBuffer RWByteAddressBuffer RWStructuredBuffer sampler
    sampler1D sampler2D sampler3D SamplerComparisonState samplerCUBE SamplerState StructuredBuffer
    SubpassInput SubpassInputMS TextureBuffer TriangleStream VertexShader";

/// What a local would hide from the output's own calls.
const CALLED: &str = "
    abs acos all any asdouble asfloat asfloat16 asin asint asint16 asuint asuint16 atan atan2 ceil
    clamp cos cosh countbits cross ddx ddx_coarse ddx_fine ddy ddy_coarse ddy_fine degrees
    determinant distance dot exp exp2 f16tof32 f32tof16 faceforward firstbithigh firstbitlow floor
    fma frac frexp fwidth ldexp length lerp log log2 mad max min mul normalize pow radians reflect
    refract reversebits round rsqrt saturate select sign sin sinh smoothstep sqrt step tan tanh
    transpose trunc

    AllMemoryBarrier DeviceMemoryBarrier DeviceMemoryBarrierWithGroupSync DispatchMesh
    GetAttributeAtVertex GroupMemoryBarrierWithGroupSync InterlockedAdd InterlockedAnd
    InterlockedCompareExchange InterlockedExchange InterlockedMax InterlockedMin InterlockedOr
    InterlockedXor NonUniformResourceIndex QuadReadAcrossDiagonal QuadReadAcrossX QuadReadAcrossY
    QuadReadLaneAt RAY_FLAG_NONE RayDesc RayQuery RaytracingAccelerationStructure
    SetMeshOutputCounts WaveActiveAllTrue WaveActiveAnyTrue WaveActiveBallot WaveActiveBitAnd
    WaveActiveBitOr WaveActiveBitXor WaveActiveMax WaveActiveMin WaveActiveProduct WaveActiveSum
    WaveGetLaneCount WaveGetLaneIndex WaveIsFirstLane WavePrefixProduct WavePrefixSum WaveReadLaneAt
    WaveReadLaneFirst";

/// The other functions and namespaces, which a declaration would overload or redefine.
const PREDECLARED: &str = "
    abort and clip dot2add dot4add_i8packed dot4add_u8packed dst dx dxil errorf fmod hlsl isfinite
    isinf isnan isnormal lit log10 modf msad4 noise or pack_clamp_s8 pack_clamp_u8 pack_s8 pack_u8
    printf rcp sincos source_mark std tex1D tex1Dbias tex1Dgrad tex1Dlod tex1Dproj tex2D tex2Dbias
    tex2Dgrad tex2Dlod tex2Dproj tex3D tex3Dbias tex3Dgrad tex3Dlod tex3Dproj texCUBE texCUBEbias
    texCUBEgrad texCUBElod texCUBEproj unpack_s8s16 unpack_s8s32 unpack_u8u16 unpack_u8u32 vk";

/// The types, functions and constants of ray tracing, meshes, work graphs and the like.
const FACILITIES: &str = "
    AcceptHitAndEndSearch AddUint64 ALL_MEMORY AllMemoryBarrierWithGroupSync AllocateRayQuery
    Barrier BuiltInTriangleIntersectionAttributes CallShader CheckAccessFullyMapped
    CreateResourceFromHeap D3DCOLORtoUBYTE4 DEVICE_SCOPE DispatchNodeInputRecord
    DispatchRaysDimensions DispatchRaysIndex EmptyNodeInput EmptyNodeOutput EmptyNodeOutputArray
    EvaluateAttributeAtSample EvaluateAttributeCentroid EvaluateAttributeSnapped GeometryIndex
    GetRemainingRecursionLevels GetRenderTargetSampleCount GetRenderTargetSamplePosition
    GlobalRootSignature GROUP_SCOPE GROUP_SHARED_MEMORY GROUP_SYNC GroupMemoryBarrier
    GroupNodeInputRecords GroupNodeOutputRecords HitKind IgnoreHit InstanceID InstanceIndex
    InterlockedCompareExchangeFloatBitwise InterlockedCompareStore
    InterlockedCompareStoreFloatBitwise IsHelperLane LocalRootSignature NODE_INPUT_MEMORY
    NODE_OUTPUT_MEMORY NodeOutput NodeOutputArray ObjectRayDirection ObjectRayOrigin ObjectToWorld
    ObjectToWorld3x4 ObjectToWorld4x3 PrimitiveIndex ProceduralPrimitiveHitGroup
    Process2DQuadTessFactorsAvg Process2DQuadTessFactorsMax Process2DQuadTessFactorsMin
    ProcessIsolineTessFactors ProcessQuadTessFactorsAvg ProcessQuadTessFactorsMax
    ProcessQuadTessFactorsMin ProcessTriTessFactorsAvg ProcessTriTessFactorsMax
    ProcessTriTessFactorsMin QuadAll QuadAny RayFlags RayTCurrent RayTMin RaytracingPipelineConfig
    RaytracingPipelineConfig1 RaytracingShaderConfig ReportHit ResourceDescriptorHeap
    RWDispatchNodeInputRecord RWGroupNodeInputRecords RWThreadNodeInputRecord SamplerDescriptorHeap
    StateObjectConfig SubobjectToExportsAssociation ThreadNodeInputRecord ThreadNodeOutputRecords
    TraceRay TriangleHitGroup UAV_MEMORY WaveActiveAllEqual WaveActiveCountBits WaveMatch
    WaveMultiPrefixBitAnd WaveMultiPrefixBitOr WaveMultiPrefixBitXor WaveMultiPrefixCountBits
    WaveMultiPrefixProduct WaveMultiPrefixSum WavePrefixCountBits WorldRayDirection WorldRayOrigin
    WorldToObject WorldToObject3x4 WorldToObject4x3";

fn is_in_family(name: &str, scope: NameScope) -> bool {
    is_effect_keyword(name)
        || match name.as_bytes() {
            [b't' | b'A'..=b'Z', ..] => is_object_or_constant(name, scope),
            _ => is_vector_or_matrix(name),
        }
}

/// The words that FXC matches in any letter case.
fn is_effect_keyword(name: &str) -> bool {
    let is = |keyword| name.eq_ignore_ascii_case(keyword);
    is("asm") || is("decl") || is("pass") || is("string") || is("technique")
}

/// A scalar type with a shape such as `3` or `2x4`.
fn is_vector_or_matrix(name: &str) -> bool {
    match name.as_bytes() {
        [scalar @ .., b'1'..=b'4', b'x', b'1'..=b'4'] | [scalar @ .., b'1'..=b'4'] => {
            RESERVED.is_among(&name[..scalar.len()], SCALARS)
        }
        _ => false,
    }
}

fn is_texture(name: &str) -> bool {
    let shape = match name.as_bytes() {
        [b'R', b'W', ..] => name.strip_prefix("RWTexture"),
        [b'R', ..] => name.strip_prefix("RasterizerOrderedTexture"),
        [b'F', ..] => name.strip_prefix("FeedbackTexture"),
        [b'T' | b't', ..] => name[1..].strip_prefix("exture"),
        _ => None,
    };
    shape.is_some_and(|shape| {
        let shape = shape.strip_suffix("Array").unwrap_or(shape);
        matches!(shape, "1D" | "2D" | "2DMS" | "3D" | "Cube" | "CUBE")
    })
}

#[inline(never)]
fn is_object_or_constant(name: &str, scope: NameScope) -> bool {
    const CONSTANTS: [&str; 9] = [
        "BARRIER_SEMANTIC_FLAG",
        "CANDIDATE_",
        "COMMITTED_",
        "HIT_KIND_",
        "MEMORY_TYPE_FLAG",
        "RAYQUERY_FLAG",
        "RAYTRACING_PIPELINE_FLAG",
        "RAY_FLAG",
        "SAMPLER_FEEDBACK_",
    ];
    is_texture(name)
        || name.starts_with(MATRIX_PREFIX)
        || scope == Module
            && matches!(name.as_bytes(), [_, b'A'..=b'Z', ..])
            && CONSTANTS.iter().any(|family| name.starts_with(family))
}
