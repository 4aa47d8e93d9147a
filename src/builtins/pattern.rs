//! The notation of signatures. An overload has one type variable, `S`, for a scalar type, and its
//! parameters of variable size all have the same.

use crate::types::{Scalar, Type};

#[derive(Clone, Copy)]
pub struct Overload {
    /// What `S` may be, in order of preference.
    pub scalars: &'static [Scalar],
    pub parameters: &'static [Pattern],
    pub result: Pattern,
}

/// The types that a parameter or a result may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Exactly(Type),
    S,
    /// `S` or `vecN<S>`.
    T,
    VecN,
    Vec3,
    VecNBool,
    MatCxR,
    MatRxC,
    MatCxC,
    /// Signed integers in the shape of `T`, abstract only if it is. The specification also makes
    /// `T` concrete when they are, but its conformance tests require that it stay abstract.
    Exponent,
    /// `i32` or `u32`.
    Index,
    /// An `Index` that must be a const-expression.
    ConstIndex,
    /// A pointer through which an `atomic<S>` can be written.
    AtomicPointer,
    /// The same for `atomic<vec2<u32>>`, which only storage buffers hold.
    WideAtomicPointer,
    /// And for `atomic<f32>`.
    FloatAtomicPointer,
    WorkgroupAtomicPointer,
    /// A pointer to a constructible value in workgroup memory.
    WorkgroupPointer,
    /// What the first argument points to.
    Pointee,
    RuntimeArrayPointer,
    BufferPointer,
    FrexpResult,
    ModfResult,
    CompareExchangeResult,
    RayQueryPointer,
    /// A pointer to a `ray_query<vertex_return>`.
    VertexQueryPointer,
    /// One that returns vertices, if the query before it does.
    AccelerationStructure,
    RayDesc,
    RayIntersection,
    HitVertices,
}

pub const VOID: Pattern = Pattern::Exactly(Type::VOID);
pub const BOOL: Pattern = Pattern::Exactly(Type::BOOL);
pub const I32: Pattern = Pattern::Exactly(Type::I32);
pub const U32: Pattern = Pattern::Exactly(Type::U32);
pub const F32: Pattern = Pattern::Exactly(Type::F32);
pub const VEC2F: Pattern = Pattern::Exactly(Type::vector(2, Scalar::F32));
pub const VEC4F: Pattern = Pattern::Exactly(Type::vector(4, Scalar::F32));
pub const VEC4I: Pattern = Pattern::Exactly(Type::vector(4, Scalar::I32));
pub const VEC2U: Pattern = Pattern::Exactly(Type::vector(2, Scalar::U32));
pub const VEC4U: Pattern = Pattern::Exactly(Type::vector(4, Scalar::U32));

/// The sets that `S` ranges over. The types of extensions come last, so no abstract operand picks one.
pub mod sets {
    use crate::types::Scalar::{self, *};

    pub const ANY: &[Scalar] =
        &[AbstractInt, AbstractFloat, I32, U32, F32, F16, Bool, I64, U64, F64, I16, U16];
    pub const NUMBER: &[Scalar] =
        &[AbstractInt, AbstractFloat, I32, U32, F32, F16, I64, U64, F64, I16, U16];
    pub const SIGNED: &[Scalar] = &[AbstractInt, AbstractFloat, I32, F32, F16, I64, F64, I16];
    pub const FLOAT: &[Scalar] = &[AbstractFloat, F32, F16, F64];
    /// For angles, exponentials and logarithms, which no target has in 64 bits.
    pub const NARROW_FLOAT: &[Scalar] = &[AbstractFloat, F32, F16];
    pub const INTEGER: &[Scalar] = &[I32, U32, I64, U64, I16, U16];
    /// The integers that can be atomic.
    pub const WORD: &[Scalar] = &[I32, U32, I64, U64];
    pub const CONCRETE: &[Scalar] = &[I32, U32, F32, F16, I64, U64, F64, I16, U16];
    pub const FLOAT32: &[Scalar] = &[F32];
    pub const BOOLEAN: &[Scalar] = &[Bool];
}
