//! The shape of a pointer argument, apart from the values that it is computed from.

use crate::ast::{ExprKind, GlobalId};
use crate::builtins::Builtin;
use crate::transform::toolkit::{Builder, Term};
use crate::types::{Io, Name, Scalar, Type};

/// The way from a variable to what an argument names. Constant indices are operands like any
/// other, so that calls which differ only in them share a copy of the function.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Path {
    root: Root,
    steps: Vec<Step>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Root {
    Global(GlobalId),
    /// A variable that the callee cannot name, so is given a pointer of this type to.
    Passed(Type),
    /// What the copy's parameter at this position points to.
    Repeated(usize),
}

/// Each type is that of the pointer that the step gives.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Step {
    Member(u32),
    Index,
    /// A buffer is seen as a smaller one.
    Shorten(Type),
    View(Type),
    ArrayView(Type),
}

impl Path {
    /// The path of a pointer or handle. Appends the values that [`Self::follow`] needs.
    pub fn of<'b>(term: Term<'b>, operands: &mut Vec<Term<'b>>) -> Self {
        let b = term.b;
        let start = |root| Self { root, steps: Vec::new() };
        match term.kind() {
            ExprKind::Global(id) => start(Root::Global(id)),
            ExprKind::Variable(_) => Self::of_passed(term.address(), operands),
            ExprKind::Local(_) => Self::of_passed(term, operands),
            ExprKind::AddressOf(inner) | ExprKind::Deref(inner) | ExprKind::Load(inner) => {
                Self::of(b.term(inner), operands)
            }
            ExprKind::Member(base, member) => {
                Self::of(b.term(base), operands).then(Step::Member(member))
            }
            ExprKind::Index(base, index) => {
                let path = Self::of(b.term(base), operands);
                operands.push(b.term(index).convert(Scalar::U32));
                path.then(Step::Index)
            }
            ExprKind::Convert(buffer) => {
                let mut path = Self::of(b.term(buffer), operands);
                // A buffer only shrinks on its way through calls, so the last size is the least.
                let store = term.deref().ty;
                if b.types().info(store).has_fixed_size() {
                    path.steps = vec![Step::Shorten(term.ty)];
                }
                path
            }
            ExprKind::Builtin(builtin, args) => {
                let [buffer] = b.operands(args);
                let path = Self::of(buffer, operands);
                operands.extend(b.terms(args).skip(1).map(|bytes| bytes.convert(Scalar::U32)));
                path.then(match builtin {
                    Builtin::BufferArrayView => Step::ArrayView(term.ty),
                    _ => Step::View(term.ty),
                })
            }
            _ => unreachable!("no other expression gives a pointer or a handle"),
        }
    }

    fn of_passed<'b>(pointer: Term<'b>, operands: &mut Vec<Term<'b>>) -> Self {
        operands.push(pointer);
        Self { root: Root::Passed(pointer.ty), steps: Vec::new() }
    }

    fn then(mut self, step: Step) -> Self {
        self.steps.push(step);
        self
    }

    pub fn start_at_parameter(&mut self, position: usize) {
        self.root = Root::Repeated(position);
    }

    pub fn global(&self) -> Option<GlobalId> {
        match self.root {
            Root::Global(id) => Some(id),
            Root::Passed(_) | Root::Repeated(_) => None,
        }
    }

    /// The place at the end of the path. Each operand becomes a parameter of the open function,
    /// named after the one that the path replaces.
    pub fn follow<'b>(&self, b: &'b Builder, replaced: Name) -> Term<'b> {
        let parameter = |suffix, ty| {
            let name = b.shader_mut().names.derive(replaced, suffix);
            b.parameter(name, ty, Io::default())
        };
        let root = match self.root {
            Root::Global(id) => b.global(id),
            Root::Passed(pointer) => parameter("root", pointer).deref(),
            Root::Repeated(position) => {
                let local = b.function().parameters[position].local;
                b.local(local).deref()
            }
        };
        self.steps.iter().fold(root, |place, &step| match step {
            Step::Member(member) => place.part(member),
            Step::Index => place.index(parameter("index", Type::U32)),
            Step::Shorten(ty) => b.expr(ExprKind::Convert(place.address().id), ty).deref(),
            Step::View(ty) => {
                let args = [place.address(), parameter("offset", Type::U32)];
                b.builtin(Builtin::BufferView, &args, ty).deref()
            }
            Step::ArrayView(ty) => {
                let [offset, size] = ["offset", "size"].map(|name| parameter(name, Type::U32));
                b.builtin(Builtin::BufferArrayView, &[place.address(), offset, size], ty).deref()
            }
        })
    }
}
