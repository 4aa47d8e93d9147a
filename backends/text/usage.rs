//! What a lowered shader still uses, and so what its text must declare.

use smallvec::{SmallVec, smallvec};

use super::named_constants::NamedConstant;
use super::tables;
use crate::ast::{ExprKind, FunctionId, GlobalId, Shader};
use crate::base::PostOrder;
use crate::types::{AddressSpace, Contents, Pointer, Scalar, Type, TypeKind, Types, Value};

#[derive(Default)]
pub struct Usage {
    /// Each after those that it calls.
    pub functions: Vec<FunctionId>,
    pub globals: SmallVec<[GlobalId; 16]>,
    /// Each after those that it holds.
    pub structures: SmallVec<[Type; 8]>,
    /// The constants that are declared once and named, each after its parts.
    pub tables: Vec<Value>,
    /// Of all the structures together.
    pub(super) member_count: usize,
    /// The scalars, vectors and matrices that have a name in the source, once for each use.
    pub(super) constants: Vec<NamedConstant>,
    /// By [`Type::index`].
    has_type: Vec<bool>,
}

impl Usage {
    /// Stage inputs and outputs count as used even if no code touches them.
    pub fn of(shader: &Shader) -> Self {
        let mut usage = Self::default();
        usage.has_type.resize(shader.types.count(), false);
        let mut has_global: SmallVec<[bool; 32]> = smallvec![false; shader.globals.len()];
        let (mut in_code, mut initializers) = (Vec::new(), Vec::new());

        let mut order = PostOrder::new(shader.functions.len());
        for entry in &shader.entry_points {
            order.visit(entry.function, |id| {
                let function = &shader.functions[id];
                let (has_type, has_global) = (&mut usage.has_type[..], &mut has_global[..]);
                function.locals.items().iter().for_each(|local| has_type[local.ty.index()] = true);
                has_type[function.result.index()] = true;
                let constants = &mut usage.constants;
                NamedConstant::find_selectors(shader, function, constants);
                let calls_and_tables = function.find_exprs(move |expr| {
                    has_type[expr.ty.index()] = true;
                    match expr.kind {
                        ExprKind::Global(global) => has_global[global.index()] = true,
                        ExprKind::Call(..) => return true,
                        ExprKind::Constant(_) if !expr.ty.is_numeric() => return true,
                        ExprKind::Constant(value) => {
                            if let Some(named) = NamedConstant::at(shader, value, expr.span) {
                                constants.push(named);
                            }
                        }
                        _ => {}
                    }
                    false
                });
                in_code
                    .extend(calls_and_tables.iter().filter_map(|&id| function.exprs.constant(id)));
                calls_and_tables.into_iter().filter_map(|id| function.exprs[id].kind.callee())
            });
        }
        usage.functions = order.nodes;

        for ((id, global), &is_touched) in shader.globals.iter().zip(&has_global) {
            if is_touched || matches!(global.space, AddressSpace::Input | AddressSpace::Output) {
                usage.globals.push(id);
                usage.has_type[global.ty.index()] = true;
                initializers.extend(global.initializer);
            }
        }
        if !in_code.is_empty() || !initializers.is_empty() {
            usage.tables = tables::choose(shader, &in_code, &initializers);
        }
        usage.add_parts(&shader.types);
        usage
    }

    /// Parts have lower handles than their wholes, so one pass from the top finds them all.
    fn add_parts(&mut self, types: &Types) {
        let has_type = &mut self.has_type[..];
        for ty in types.interned().rev() {
            match types.kind(ty) {
                _ if !has_type[ty.index()] => {}
                TypeKind::Array { element: part, .. }
                | TypeKind::BindingArray { element: part, .. }
                | TypeKind::Atomic(part)
                | TypeKind::Pointer(Pointer { store: part, .. }) => has_type[part.index()] = true,
                TypeKind::Struct(id) => {
                    let members = types.members_of(id);
                    members.iter().for_each(|member| has_type[member.ty.index()] = true);
                    self.structures.push(ty);
                    self.member_count += members.len();
                }
                _ => {}
            }
        }
        self.structures.reverse();
    }

    /// The [`Self::functions`], each with its position among the entry points if it is one.
    pub fn definitions(
        &self,
        shader: &Shader,
    ) -> impl Iterator<Item = (FunctionId, Option<usize>)> {
        // Nothing calls an entry point, so they are in their own order.
        let mut entries = shader.entry_points.iter().enumerate().peekable();
        self.functions.iter().map(move |&id| {
            (id, entries.next_if(|(_, entry)| entry.function == id).map(|(index, _)| index))
        })
    }

    pub fn has_type(&self, ty: Type) -> bool {
        self.has_type[ty.index()]
    }

    /// Every type, numeric ones included, each after its parts.
    pub fn types(&self) -> impl DoubleEndedIterator<Item = Type> {
        (0..self.has_type.len()).map(Type::from_index).filter(|&ty| self.has_type(ty))
    }

    /// The kinds of scalar that the types hold, and what the interned ones hold besides.
    pub fn contents(&self, types: &Types) -> Contents {
        let mut held = Contents::empty();
        for scalar in (0..).map_while(Scalar::from_repr) {
            let shapes = Type::of(scalar).index()..=Type::matrix(4, 4, scalar).index();
            if self.has_type[shapes] != [false; 16] {
                held |= types.info(Type::of(scalar)).contents;
            }
        }
        let interned = types.interned().filter(|&ty| self.has_type(ty));
        interned.fold(held, |held, ty| held | types.info(ty).contents)
    }
}
