//! Metal's operations, and how MSL writes them.

use crate::ast::intrinsics;
use crate::backends::text::Precedence::{Loose, Prefixed, Primary};
use crate::backends::text::Spelling::{self, Function, Method, Template};
use crate::types::Scalar;

/// `atomic_NAME_explicit` of a place and a value.
macro_rules! update {
    ($name:literal) => {
        Template(Primary, concat!("atomic_", $name, "_explicit(&@0, $1, memory_order_relaxed)"))
    };
}

/// Whether a query's candidate or committed hit is on this kind of primitive.
macro_rules! is_hit {
    ($which:literal, $kind:literal) => {
        Template(
            Loose,
            concat!(
                "@0.get_",
                $which,
                "_intersection_type() == raytracing::intersection_type::",
                $kind
            ),
        )
    };
}

intrinsics! {
    /// An operation of Metal that WGSL lacks, or has in another form.
    pub enum MetalOp;
    pub fn spelling() -> Spelling;

    // Memory. A pointer of the AST is a reference, unless it is a member.
    (POINTER) -> like(0), Pure {
        ReferenceToMember => Template(Prefixed, "&@0"),
        MemberToReference => Template(Prefixed, "*@0"),
        /// Refers to a plain vector of three components as a packed one.
        PackedReference => Template(Primary, "reinterpret_cast<$T>($0)"),
    }
    (POINTER) -> POINTER, Pure {
        Reinterpret => Template(Primary, "reinterpret_cast<$T>($0)"),
        ConstCast => Template(Primary, "const_cast<$T>($0)"),
    }
    (POINTER, U32) -> like(0), Pure {
        DeviceOffset => Template(Loose, "(device char*)@0 + #1"),
        ConstantOffset => Template(Loose, "(constant char*)@0 + #1"),
    }
    (place(ANY)) -> POINTER, Pure {
        /// As a pointer to the elements from here on.
        Address => Template(Prefixed, "&@0"),
    }
    (ANY) -> like(0), Pure {
        /// The value of a `let` that is declared without `const`, as a parameter would be.
        Mutable => unreachable!("it is written as a declaration"),
    }
    (LANES) -> like(0), Pure {
        Unpack => Template(Primary, "$T($0)"),
        /// Undoes C++'s promotion to `int`.
        Narrow => Template(Primary, "$T($0)"),
    }
    (TEXTURE) -> like(0), Pure { CopyHandle => Template(Primary, "$T($0)") }
    (place(U32)) -> U32, Pure { VolatileLoad => Function("static_cast<volatile thread uint&>") }
    (optional(LANES), optional(U32)) -> POINTER, Pure {
        /// Memory that a kernel declares for itself, as the value of a `let`. Given operands, it is
        /// declared as so many of the first one's type.
        ThreadgroupMemory => unreachable!("it is written as a declaration"),
    }

    // Numbers.
    (FLOATS, like(0)) -> like(0), Pure { Fmod => Function("fmod") }
    (INTEGERS, shaped_like(0, Scalar::U64)) -> like(0), Pure {
        WideShiftLeft => Template(Loose, "@0 << #1"),
        WideShiftRight => Template(Loose, "@0 >> #1"),
    }
    (FLOATS, out(shaped_like(0, Scalar::I32))) -> like(0), Pure { Frexp => Function("frexp") }
    (FLOATS, out(like(0))) -> like(0), Pure { Modf => Function("modf") }
    (lanes(Scalar::F32)) -> like(0), Pure { PreciseTanh => Function("precise::tanh") }
    (lanes(Scalar::F32), like(0), like(0)) -> like(0), Pure {
        PreciseClamp => Function("precise::clamp"),
    }

    // Atomics and barriers.
    (place(ATOMIC)) -> held_by(0), Writes {
        AtomicLoad => Template(Primary, "atomic_load_explicit(&@0, memory_order_relaxed)"),
    }
    (place(ATOMIC), held_by(0)) -> VOID, Writes { AtomicStore => update!("store") }
    (place(ATOMIC), held_by(0)) -> held_by(0), Writes {
        AtomicAdd => update!("fetch_add"),
        AtomicSub => update!("fetch_sub"),
        AtomicMax => update!("fetch_max"),
        AtomicMin => update!("fetch_min"),
        AtomicAnd => update!("fetch_and"),
        AtomicOr => update!("fetch_or"),
        AtomicXor => update!("fetch_xor"),
        AtomicExchange => update!("exchange"),
    }
    (place(ATOMIC), lanes(Scalar::U64)) -> VOID, Writes {
        WideAtomicMax => update!("max"),
        WideAtomicMin => update!("min"),
    }
    (place(ATOMIC), place(held_by(0)), held_by(0)) -> BOOL, Writes {
        /// Writes what it found over the expected value.
        AtomicCompareExchange => Template(
            Primary,
            "atomic_compare_exchange_weak_explicit(&@0, &@1, $2, memory_order_relaxed, \
             memory_order_relaxed)",
        ),
    }
    () -> VOID, Writes {
        DeviceBarrier => Template(Primary, "threadgroup_barrier(mem_flags::mem_device)"),
        TextureBarrier => Template(Primary, "threadgroup_barrier(mem_flags::mem_texture)"),
        ThreadgroupBarrier => Template(Primary, "threadgroup_barrier(mem_flags::mem_threadgroup)"),
        PayloadBarrier => Template(
            Primary,
            "threadgroup_barrier(mem_flags::mem_threadgroup | mem_flags::mem_object_data)",
        ),
        SimdgroupBarrier => Template(
            Primary,
            "metal::simdgroup_barrier(mem_flags::mem_device | mem_flags::mem_threadgroup)",
        ),
        SimdgroupPayloadBarrier => Template(
            Primary,
            "metal::simdgroup_barrier(mem_flags::mem_device | mem_flags::mem_threadgroup | \
             mem_flags::mem_object_data)",
        ),
    }

    // SIMD groups.
    (BOOL, U32) -> vector(4, Scalar::U32), Writes {
        /// The votes of as many lanes as the second operand says, and zeros.
        Ballot => Template(
            Primary,
            "uint4(as_type<uint2>(simd_vote::vote_t(simd_ballot($0)) & (~0ul >> (64u - @1))), 0u, 0u)",
        ),
    }
    (LANES, U32) -> like(0), Writes { QuadShuffleXor => Function("quad_shuffle_xor") }

    // SIMD-group matrices. The last operand of a load or a store says whether it transposes.
    (FLOATS) -> ANY, Pure {
        FilledFloats => Function("metal::make_filled_simdgroup_matrix<float, 8, 8>"),
        FilledHalves => Function("metal::make_filled_simdgroup_matrix<half, 8, 8>"),
    }
    (out(ANY), POINTER, lanes(Scalar::U64), BOOL) -> VOID, Writes {
        MatrixLoad => Template(Primary, "metal::simdgroup_load($0, $1, $2, ulong2(0), $3)"),
    }
    (ANY, POINTER, lanes(Scalar::U64), BOOL) -> VOID, Writes {
        MatrixStore => Template(Primary, "metal::simdgroup_store($0, $1, $2, ulong2(0), $3)"),
    }
    (out(ANY), ANY, ANY, ANY) -> VOID, Writes {
        MultiplyAccumulate => Function("metal::simdgroup_multiply_accumulate"),
    }
    (place(ANY), FLOATS) -> VOID, Writes {
        AddScalar => Template(Loose, "@0.thread_elements() += $1"),
        SubtractScalar => Template(Loose, "@0.thread_elements() -= $1"),
        Scale => Template(Loose, "@0.thread_elements() *= $1"),
    }
    (place(ANY), place(ANY)) -> VOID, Writes {
        AddMatrix => Template(Loose, "@0.thread_elements() += @1.thread_elements()"),
        SubtractMatrix => Template(Loose, "@0.thread_elements() -= @1.thread_elements()"),
    }

    // Intersection queries. A reset has the operands of `RayOp::Initialize`.
    (place(ANY), many(ANY)) -> VOID, Writes {
        Reset => Template(
            Primary,
            "@0.reset(raytracing::ray($4, $6, $5, $7), $1, $3, wgslc_ray_parameters($2))",
        ),
        CommitTriangle => Method("commit_triangle_intersection"),
        CommitBox => Method("commit_bounding_box_intersection"),
    }
    (place(ANY)) -> BOOL, Writes { Next => Method("next") }
    (place(ANY)) -> BOOL, Pure {
        IsCandidateTriangle => is_hit!("candidate", "triangle"),
        IsCommittedTriangle => is_hit!("committed", "triangle"),
        IsCommittedBox => is_hit!("committed", "bounding_box"),
        IsCandidateFront => Method("is_candidate_triangle_front_facing"),
        IsCommittedFront => Method("is_committed_triangle_front_facing"),
    }
    (place(ANY)) -> ANY, Pure {
        CandidateDistance => Method("get_candidate_triangle_distance"),
        CommittedDistance => Method("get_committed_distance"),
        CandidateUserInstance => Method("get_candidate_user_instance_id"),
        CommittedUserInstance => Method("get_committed_user_instance_id"),
        CandidateInstance => Method("get_candidate_instance_id"),
        CommittedInstance => Method("get_committed_instance_id"),
        CandidateGeometry => Method("get_candidate_geometry_id"),
        CommittedGeometry => Method("get_committed_geometry_id"),
        CandidatePrimitive => Method("get_candidate_primitive_id"),
        CommittedPrimitive => Method("get_committed_primitive_id"),
        CandidateBarycentrics => Method("get_candidate_triangle_barycentric_coord"),
        CommittedBarycentrics => Method("get_committed_triangle_barycentric_coord"),
        CandidateToWorld => Method("get_candidate_object_to_world_transform"),
        CommittedToWorld => Method("get_committed_object_to_world_transform"),
        CandidateToObject => Method("get_candidate_world_to_object_transform"),
        CommittedToObject => Method("get_committed_world_to_object_transform"),
    }

    // Stage inputs and outputs. The printer gives an entry point the objects that these name.
    (ANY) -> LANES, Pure {
        FirstVertex => Template(Primary, "@0.get(metal::vertex_index::first)"),
        SecondVertex => Template(Primary, "@0.get(metal::vertex_index::second)"),
        ThirdVertex => Template(Primary, "@0.get(metal::vertex_index::third)"),
    }
    (lanes(Scalar::U32), optional(ANY)) -> VOID, Writes {
        SetGrid => Function("wgslc_grid.set_threadgroups_per_grid"),
        SetPrimitiveCount => Function("wgslc_mesh.set_primitive_count"),
        SetVertex => Function("wgslc_mesh.set_vertex"),
        SetPrimitive => Function("wgslc_mesh.set_primitive"),
        SetIndex => Template(Primary, "wgslc_mesh.set_index($0, uchar($1))"),
    }
    (U32, many(LANES)) -> VOID, Writes {
        /// The first operand is the position of its format among the shader's.
        Log => Spelling::Own,
    }

    // Textures.
    (TEXTURE, optional(U32)) -> U32, Pure {
        Width => Method("get_width"),
        Height => Method("get_height"),
        Depth => Method("get_depth"),
    }
    (TEXTURE) -> U32, Pure {
        LayerCount => Method("get_array_size"),
        LevelCount => Method("get_num_mip_levels"),
        SampleCount => Method("get_num_samples"),
    }
    (TEXTURE, many(lanes(Scalar::U32))) -> LANES, Pure { Read => Method("read") }
    (TEXTURE, LANES, many(lanes(Scalar::U32))) -> VOID, Writes { Write => Method("write") }
    (TEXTURE, many(INTEGERS)) -> VOID, Writes {
        TexelAdd => Method("atomic_fetch_add"),
        TexelAnd => Method("atomic_fetch_and"),
        TexelMax => Method("atomic_fetch_max"),
        TexelMin => Method("atomic_fetch_min"),
        TexelOr => Method("atomic_fetch_or"),
        TexelXor => Method("atomic_fetch_xor"),
        WideTexelMax => Method("atomic_max"),
        WideTexelMin => Method("atomic_min"),
    }
    (TEXTURE) -> VOID, Writes { Fence => Method("fence") }
    (TEXTURE, SAMPLER, FLOATS, many(ANY)) -> FLOATS, Collective {
        Sample => Method("sample"),
        SampleCompare => Method("sample_compare"),
    }
    (TEXTURE, SAMPLER, FLOATS, many(ANY)) -> LANES, Pure {
        /// With a level or gradients among its operands.
        SampleExplicit => Method("sample"),
        SampleCompareExplicit => Method("sample_compare"),
        Gather => Method("gather"),
        GatherCompare => Method("gather_compare"),
    }

    // Options of sampling, whose types the AST lacks. The first two are qualified, since `level`
    // and `bias` are good names for a shader's own variables.
    (F32) -> VOID, Pure {
        Level => Function("metal::level"),
        Bias => Function("metal::bias"),
    }
    (FLOATS, like(0)) -> VOID, Pure {
        Gradient2d => Function("gradient2d"),
        Gradient3d => Function("gradient3d"),
        GradientCube => Function("gradientcube"),
    }
    () -> VOID, Pure {
        ComponentX => Template(Primary, "component::x"),
        ComponentY => Template(Primary, "component::y"),
        ComponentZ => Template(Primary, "component::z"),
        ComponentW => Template(Primary, "component::w"),
    }
}
