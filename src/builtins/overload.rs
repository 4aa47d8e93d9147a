//! Overload resolution.

use super::Builtin;
use super::pattern::{Overload, Pattern};
use crate::types::*;

/// No overload has more.
pub const MOST_ARGUMENTS: usize = 8;

/// The overload that a call resolves to, with its type variables filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ResolvedOverload {
    /// What to convert each argument to.
    pub parameters: [Type; MOST_ARGUMENTS],
    /// [`Type::VOID`] if there is none.
    pub result: Type,
    /// Bit `i` is set if argument `i` must be a const-expression.
    pub constant_parameters: u8,
}

impl ResolvedOverload {
    pub(super) fn returning(result: Type) -> Self {
        Self { parameters: [Type::VOID; MOST_ARGUMENTS], result, constant_parameters: 0 }
    }
}

/// Chooses the overload for loaded `arguments`. Only a const-expression has abstract parameters.
pub fn resolve(
    types: &mut Types,
    builtin: Builtin,
    arguments: &[Type],
    all_constant: bool,
) -> Option<ResolvedOverload> {
    let row = builtin.row();
    if let Some(form) = &row.texture_form {
        return form.resolve(types, arguments);
    }
    // The overloads of a builtin never accept the same arguments, so the first match is the best.
    row.overloads.iter().find_map(|overload| {
        let mut variables = TypeVariables::new(all_constant && row.is_const);
        variables.only_reads = row.pointer_access == Some(Access::Read);
        let fits = overload.parameters.len() == arguments.len()
            && (overload.parameters.iter().zip(arguments))
                .all(|(&pattern, &argument)| variables.bind(types, pattern, argument));
        fits.then(|| variables.instantiate(types, overload, arguments))?
    })
}

/// What the arguments so far say about an overload's type variables.
pub(super) struct TypeVariables {
    /// The best type that every use of `S` converts to.
    scalar: Option<Scalar>,
    /// A type with the size that every parameter of variable size has.
    shape: Option<Type>,
    may_be_abstract: bool,
    /// Then an atomic may be in a read-only buffer, which a lenient host allows.
    only_reads: bool,
    /// Whether a ray query wants the vertices of its hits.
    returns_vertices: bool,
}

impl TypeVariables {
    pub(super) fn new(may_be_abstract: bool) -> Self {
        Self {
            scalar: None,
            shape: None,
            only_reads: false,
            may_be_abstract,
            returns_vertices: false,
        }
    }

    /// Whether `argument` fits `pattern` and agrees with the arguments before it.
    pub(super) fn bind(&mut self, types: &Types, pattern: Pattern, argument: Type) -> bool {
        let Some(scalar) = argument.scalar() else {
            return match (pattern, types.kind(argument)) {
                (_, TypeKind::Pointer(pointer)) => self.bind_pointer(types, pattern, pointer),
                (
                    Pattern::AccelerationStructure,
                    TypeKind::AccelerationStructure { vertex_return },
                ) => vertex_return || !self.returns_vertices,
                (Pattern::RayDesc, _) => {
                    types.is_ray_structure(argument, RayStructure::Description)
                }
                _ => false,
            };
        };
        match pattern {
            Pattern::Exactly(ty) => argument.converts_to(ty),
            Pattern::S => argument.is_scalar() && self.bind_scalar(scalar),
            Pattern::T => !argument.is_matrix() && self.bind_both(argument, scalar),
            Pattern::VecN => argument.is_vector() && self.bind_both(argument, scalar),
            Pattern::Vec3 => {
                argument == Type::vector(3, scalar) && self.bind_both(argument, scalar)
            }
            Pattern::VecNBool => scalar == Scalar::Bool && self.bind_shape(argument),
            Pattern::MatCxR => argument.is_matrix() && self.bind_both(argument, scalar),
            Pattern::MatCxC => {
                let is_square = argument.is_matrix() && argument.columns() == argument.width();
                is_square && self.bind_both(argument, scalar)
            }
            Pattern::Exponent => scalar.converts_to(Scalar::I32) && self.bind_shape(argument),
            Pattern::Index | Pattern::ConstIndex => {
                argument.is_scalar() && argument.is_standard_integer()
            }
            _ => false,
        }
    }

    fn bind_pointer(&mut self, types: &Types, pattern: Pattern, pointer: Pointer) -> bool {
        let in_workgroup = pointer.space == AddressSpace::Workgroup;
        let writes = pointer.access == Access::ReadWrite || self.only_reads;
        match (pattern, types.kind(pointer.store)) {
            (Pattern::AtomicPointer, TypeKind::Atomic(inner)) => {
                writes && self.bind(types, Pattern::S, inner)
            }
            (Pattern::WideAtomicPointer, TypeKind::Atomic(inner)) => {
                writes && !in_workgroup && inner.is_vector()
            }
            (Pattern::FloatAtomicPointer, TypeKind::Atomic(inner)) => writes && inner == Type::F32,
            (Pattern::RayQueryPointer, TypeKind::RayQuery { vertex_return }) => {
                self.returns_vertices = vertex_return;
                true
            }
            (Pattern::VertexQueryPointer, TypeKind::RayQuery { vertex_return }) => vertex_return,
            (Pattern::WorkgroupAtomicPointer, TypeKind::Atomic(inner)) => {
                in_workgroup && self.bind(types, Pattern::S, inner)
            }
            (Pattern::WorkgroupPointer, _) => {
                in_workgroup && types.info(pointer.store).is_constructible()
            }
            (Pattern::RuntimeArrayPointer, TypeKind::Array { count: Count::Runtime, .. })
            | (Pattern::BufferPointer, TypeKind::Buffer(_)) => true,
            _ => false,
        }
    }

    fn bind_scalar(&mut self, scalar: Scalar) -> bool {
        let common = self.scalar.map_or(Some(scalar), |known| known.common(scalar));
        self.scalar = common.or(self.scalar);
        common.is_some()
    }

    fn bind_shape(&mut self, ty: Type) -> bool {
        let shape = ty.with_scalar(Scalar::Bool);
        *self.shape.get_or_insert(shape) == shape
    }

    fn bind_both(&mut self, ty: Type, scalar: Scalar) -> bool {
        self.bind_shape(ty) && self.bind_scalar(scalar)
    }

    /// The best choice for `S` among `allowed`. An overload without `S` takes any.
    pub(super) fn choose(&self, allowed: &[Scalar]) -> Option<Scalar> {
        let Some(found) = self.scalar else { return Some(Scalar::Bool) };
        allowed.iter().copied().find(|&candidate| {
            found.converts_to(candidate) && (self.may_be_abstract || !candidate.is_abstract())
        })
    }

    fn instantiate(
        &self,
        types: &mut Types,
        overload: &Overload,
        arguments: &[Type],
    ) -> Option<ResolvedOverload> {
        let scalar = self.choose(overload.scalars)?;
        let t = self.shape.unwrap_or(Type::BOOL).with_scalar(scalar);
        let result = match overload.result {
            Pattern::Pointee => types.as_pointer(arguments[0])?.store,
            Pattern::FrexpResult => types.predeclared(Predeclared::Frexp(t)),
            Pattern::ModfResult => types.predeclared(Predeclared::Modf(t)),
            Pattern::CompareExchangeResult => types.predeclared(Predeclared::CompareExchange(t)),
            Pattern::RayIntersection => types.ray_structure(RayStructure::Intersection),
            Pattern::HitVertices => types.hit_vertices(),
            pattern => substitute(pattern, t, Type::VOID),
        };
        let mut signature = ResolvedOverload::returning(result);
        for (index, (&pattern, &argument)) in overload.parameters.iter().zip(arguments).enumerate()
        {
            signature.parameters[index] = substitute(pattern, t, argument);
            signature.constant_parameters |= u8::from(pattern == Pattern::ConstIndex) << index;
        }
        Some(signature)
    }
}

/// The type that `pattern` stands for, given `T` and the argument that it has matched.
fn substitute(pattern: Pattern, t: Type, argument: Type) -> Type {
    match pattern {
        Pattern::Exactly(ty) => ty,
        Pattern::S => t.component(),
        Pattern::T | Pattern::VecN | Pattern::Vec3 | Pattern::MatCxR | Pattern::MatCxC => t,
        Pattern::MatRxC => t.scalar().map_or(t, |s| Type::matrix(t.width(), t.columns(), s)),
        Pattern::Exponent if t.has(Scalar::AbstractFloat) => argument,
        _ => argument.concrete(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::types::{Scalar, Type, Types};

    const INT: Type = Type::ABSTRACT_INT;
    const FLOAT: Type = Type::ABSTRACT_FLOAT;
    const VEC3F: Type = Type::vector(3, Scalar::F32);

    /// The parameters, then the result.
    fn chosen(builtin: Builtin, arguments: &[Type], all_constant: bool) -> Option<Vec<Type>> {
        let signature = resolve(&mut Types::default(), builtin, arguments, all_constant)?;
        Some([&signature.parameters[..arguments.len()], &[signature.result]].concat())
    }

    #[test]
    fn only_constant_calls_stay_abstract() {
        assert_eq!(chosen(Builtin::Max, &[INT, FLOAT], true), Some(vec![FLOAT; 3]));
        assert_eq!(chosen(Builtin::Sin, &[INT], true), Some(vec![FLOAT; 2]));
        assert_eq!(chosen(Builtin::Dpdx, &[INT], true), Some(vec![Type::F32; 2]));
        assert_eq!(
            chosen(Builtin::Select, &[INT, INT, Type::BOOL], false),
            Some(vec![Type::I32, Type::I32, Type::BOOL, Type::I32])
        );
    }

    #[test]
    fn the_exponent_of_ldexp_is_abstract_only_with_its_fraction() {
        assert_eq!(chosen(Builtin::Ldexp, &[INT, INT], true), Some(vec![FLOAT, INT, FLOAT]));
        assert_eq!(
            chosen(Builtin::Ldexp, &[Type::F32, INT], true),
            Some(vec![Type::F32, Type::I32, Type::F32])
        );
        assert_eq!(
            chosen(Builtin::Ldexp, &[FLOAT, Type::I32], true),
            Some(vec![FLOAT, Type::I32, FLOAT])
        );
    }

    #[test]
    fn operands_must_agree() {
        assert_eq!(chosen(Builtin::Min, &[Type::I32, Type::U32], false), None);
        assert_eq!(chosen(Builtin::Min, &[VEC3F, Type::F32], false), None);
        assert_eq!(
            chosen(Builtin::Mix, &[VEC3F, VEC3F, INT], false),
            Some(vec![VEC3F, VEC3F, Type::F32, VEC3F])
        );
    }
}
