//! Advice on the arguments of builtins. Each fix is one that the table of overloads has accepted.

use wgslc_syntax::tree;

use super::suggest;
use crate::builtins::{self, Builtin, Family};
use crate::diagnostics::Problem;
use crate::resolve::expr::ExprResolver;
use crate::resolve::expr::call::CallSite;
use crate::resolve::expr::operand::Operand;
use crate::resolve::state::Meaning;
use crate::types::{Scalar, Type, TypeKind};

impl ExprResolver<'_> {
    fn takes(&mut self, builtin: Builtin, arguments: &[Type]) -> bool {
        builtins::resolve(&mut self.module.program.types, builtin, arguments, false).is_some()
    }

    /// The advice on a call that no overload takes, or else the `problem` as it was.
    pub(in crate::resolve::expr) fn advise_on_overload(
        &mut self,
        problem: Problem,
        builtin: Builtin,
        site: CallSite,
        operands: &[Operand],
    ) -> Result<Problem, Problem> {
        let (span, Some(&first)) = (self.tree.span(site.syntax), operands.first()) else {
            return Err(problem);
        };
        let written: Vec<_> = operands.iter().map(|operand| operand.ty()).collect();
        if builtin == Builtin::Atan && self.takes(Builtin::Atan2, &written) {
            return Ok(suggest(problem, "with two arguments, it is", site.name, "atan2".into()));
        }
        if let Some(pointer) = self.pointer_to(first) {
            let pointer = self.module.program.types.intern(TypeKind::Pointer(pointer));
            if self.takes(builtin, &[&[pointer], &written[1..]].concat()) {
                let change = (first.syntax(), self.address_text(first.syntax()));
                return Ok(self.suggest_within(problem, "it takes a pointer", span, [change]));
            }
        }
        if builtin == Builtin::TextureLoad
            && self.takes(builtin, &[&written[..], &[Type::U32]].concat())
        {
            let texture = self.module.program.types.as_texture(first.ty());
            if texture.is_some_and(|it| !it.multisampled && !it.arrayed) {
                let last = operands[operands.len() - 1].syntax();
                let change = (last, format!("{}, 0", self.text_of(last)));
                return Ok(self.suggest_within(problem, "name the level", span, [change]));
            }
        }
        for types in self.agreeable_types(builtin, operands) {
            if self.takes(builtin, &types) {
                let changed =
                    operands.iter().zip(types).filter(|(it, ty)| !it.ty().converts_to(*ty));
                let changed: Vec<_> = changed.collect();
                let advice = match changed.iter().any(|(it, ty)| it.ty().width() != ty.width()) {
                    true => "WGSL does not spread a scalar over a vector here",
                    false => "WGSL converts only when asked",
                };
                let changes =
                    changed.iter().map(|&(it, ty)| (it.syntax(), self.converted_text(*it, ty)));
                return Ok(self.suggest_within(problem, advice, span, changes));
            }
        }
        let is_bool =
            |position: usize| written.get(position).is_some_and(|it| it.has(Scalar::Bool));
        let pointee =
            self.module.program.types.as_pointer(first.ty()).map_or(first.ty(), |it| it.store);
        match builtin {
            Builtin::Mix if is_bool(2) => Ok(problem.help("`select` chooses by a `bool`")),
            Builtin::Select if is_bool(0) && !is_bool(2) => {
                Ok(problem.help("the condition comes last: `select(if_false, if_true, condition)`"))
            }
            _ if builtin.row().family == Family::Atomic && pointee.is_integer() => {
                let ty = self.module.spell(pointee.concrete());
                Ok(problem.help(format!("it takes a pointer to memory of type `atomic<{ty}>`")))
            }
            _ => Err(problem),
        }
    }

    /// Types that the operands could be given with no change of their values, the nearest first.
    fn agreeable_types(&self, builtin: Builtin, operands: &[Operand]) -> Vec<Vec<Type>> {
        let written: Vec<_> = operands.iter().map(|operand| operand.ty()).collect();
        if builtin.row().family == Family::Texture {
            // Coordinates in texels would mean something else as floats, but a level would not.
            let levels = (3..written.len()).filter(|&at| written[at].is_scalar());
            let as_float = |at| [&written[..at], &[Type::F32], &written[at + 1..]].concat();
            return levels.map(as_float).take(8).collect();
        }
        let is_number = |ty: Type| ty.is_numeric() && !ty.is_matrix() && !ty.has(Scalar::Bool);
        let numbers = || operands.iter().take(8).filter(|operand| is_number(operand.ty()));
        let width = numbers().map(|operand| operand.ty().width()).max().unwrap_or(1);
        let scalars = numbers().filter_map(|it| it.ty().scalar()).map(Scalar::concrete);
        let fits = |&to: &Scalar| {
            numbers().all(|it| self.survives(*it, to) && it.ty().is_float() <= to.is_float())
        };
        // Integers become floats only for a builtin that takes nothing else.
        let has_integer_form = matches!(builtin, Builtin::Min | Builtin::Max | Builtin::Clamp)
            || matches!(builtin, Builtin::Select | Builtin::Dot);
        let scalars = scalars.chain((!has_integer_form).then_some(Scalar::F32)).filter(fits);
        let widths = if builtin.row().component_wise || builtin == Builtin::Select { 2 } else { 1 };
        let choices =
            scalars.flat_map(|scalar| [(scalar, 1), (scalar, width)].into_iter().take(widths));
        let agreed = |(scalar, width): (Scalar, u32)| {
            let agree = |&ty: &Type| match is_number(ty) {
                true => Type::of(scalar).with_width(ty.width().max(if ty.is_scalar() {
                    width
                } else {
                    1
                })),
                false => ty,
            };
            written.iter().map(agree).collect()
        };
        choices.map(agreed).collect()
    }

    /// Adds what to do about the place `operand`, whose type has no values to load.
    pub(in crate::resolve::expr) fn advise_on_load(
        &self,
        problem: Problem,
        operand: Operand,
    ) -> Problem {
        let (span, address) =
            (self.tree.span(operand.syntax()), self.address_text(operand.syntax()));
        match self.module.program.types.kind(operand.ty()) {
            TypeKind::BindingArray { .. } => {
                problem.help(format!("choose an element: `{}[index]`", self.module.quote(span)))
            }
            _ if !self.module.is_saturated() && self.is_pointer_argument(operand.syntax()) => {
                suggest(problem, "pass a pointer to it", span, address)
            }
            TypeKind::Atomic(_) => {
                suggest(problem, "read it with a builtin", span, format!("atomicLoad({address})"))
            }
            _ => problem.help(format!(
                "a builtin or a function takes a pointer to it: `&{}`",
                self.module.quote(span)
            )),
        }
    }

    /// Whether `syntax` is an argument where the callee takes a pointer.
    fn is_pointer_argument(&self, syntax: tree::ExprId) -> bool {
        let tree = self.tree;
        let parent = self.parent_of(syntax).map(|parent| tree.exprs[parent].kind);
        let Some(tree::ExprKind::Call(mut callee, args)) = parent else { return false };
        if let tree::ExprKind::Template(name, _) = tree.exprs[callee].kind {
            callee = name;
        }
        let position = tree.expr_lists[args].iter().position(|&argument| argument == syntax);
        let (tree::ExprKind::Name(name), Some(position)) = (tree.exprs[callee].kind, position)
        else {
            return false;
        };
        match self.module.scopes[name].meaning {
            Meaning::Builtin(builtin) => {
                let family = builtin.row().family;
                position == 0 && matches!(family, Family::Atomic | Family::Buffer | Family::Barrier)
            }
            Meaning::Function(id) => {
                let signature = self.module.signatures.get(id.index());
                let ty = signature.and_then(|it| it.parameters.get(position)?.ok());
                ty.is_some_and(|ty| self.module.program.types.as_pointer(ty).is_some())
            }
            _ => false,
        }
    }
}
