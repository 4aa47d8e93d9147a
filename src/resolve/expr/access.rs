//! Members, swizzles, indices, `&` and `*`.

use wgslc_syntax::tree::{self, Ident};

use super::ExprResolver;
use super::operand::{Operand, OperandForm, RootedPlace};
use crate::ast::{ExprKind, Program, Swizzle};
use crate::base::{Extension, Span};
use crate::builtins::Builtin;
use crate::diagnostics::{ErrorCode, Problem};
use crate::eval::Operation;
use crate::resolve::{Reported, Resolved};
use crate::types::{AddressSpace, Contents, Count, Member, Pointer, Scalar, Type, TypeKind, Value};

impl ExprResolver<'_> {
    pub(super) fn address_of(
        &mut self,
        operand: tree::ExprId,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        let operand = self.expr(operand)?;
        let complaint = match operand.form {
            OperandForm::Place(place) if place.space == AddressSpace::Handle => {
                "a texture or a sampler"
            }
            OperandForm::Place(_)
                if self.module.program.types.holds(operand.ty, Contents::BINDING_ARRAY) =>
            {
                "a whole `binding_array`"
            }
            OperandForm::Place(place) if self.is_in_vector(place) => "a vector's component",
            OperandForm::Place(RootedPlace { id, space, access, root }) => {
                let ty = self.module.program.types.pointer(space, access, operand.ty);
                return Ok(Operand {
                    ty,
                    syntax,
                    form: OperandForm::Runtime(
                        self.add(ExprKind::AddressOf(id), ty, syntax),
                        Some(root),
                    ),
                });
            }
            _ => "a value that is not in a `var`",
        };
        Err(self.module.error(
            ErrorCode::InvalidPointerUse,
            self.tree.span(syntax),
            format!("cannot take the address of {complaint}"),
        ))
    }

    fn is_in_vector(&self, place: RootedPlace) -> bool {
        let exprs = &self.function.exprs;
        exprs[place.id].kind.base().is_some_and(|base| exprs[base].ty.is_vector())
    }

    pub(super) fn deref(
        &mut self,
        pointer: tree::ExprId,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        let pointer = self.expr(pointer)?;
        self.follow(pointer, syntax).ok_or_else(|| {
            let message =
                format!("cannot dereference {}, which is not a pointer", self.type_of(pointer));
            self.module.error(ErrorCode::InvalidPointerUse, self.tree.span(syntax), message)
        })
    }

    /// The place that `pointer` points to, if it is a pointer.
    fn follow(&mut self, pointer: Operand, syntax: tree::ExprId) -> Option<Operand> {
        let OperandForm::Runtime(id, Some(root)) = pointer.form else { return None };
        let Pointer { space, access, store } = self.module.program.types.as_pointer(pointer.ty)?;
        let id = self.add(ExprKind::Deref(id), store, syntax);
        Some(Operand {
            ty: store,
            syntax,
            form: OperandForm::Place(RootedPlace { id, space, access, root }),
        })
    }

    /// What a member or an element is taken from. A pointer stands for its place.
    #[inline]
    fn base(&mut self, syntax: tree::ExprId) -> Resolved<Operand> {
        let base = self.expr(syntax)?;
        match self.follow(base, syntax) {
            Some(place) => {
                self.module.require(Extension::PointerCompositeAccess, self.tree.span(syntax))?;
                Ok(place)
            }
            None => Ok(base),
        }
    }

    /// Takes a part of `operands[0]`. A part of a place is a place.
    #[inline]
    fn part(
        &mut self,
        operation: Operation,
        operands: &[Operand],
        ty: Type,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        let mut part = self.operation(operation, operands, ty, syntax)?;
        if let (OperandForm::Place(whole), OperandForm::Runtime(id, _)) =
            (operands[0].form, part.form)
        {
            part.form = OperandForm::Place(RootedPlace { id, ..whole });
        }
        Ok(part)
    }

    pub fn member(
        &mut self,
        base: tree::ExprId,
        name: Ident,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        let base = self.base(base)?;
        if base.ty.is_vector() {
            let swizzle = self.parse_swizzle(base, name.span)?;
            return self.swizzle(base, swizzle, syntax);
        }
        let Program { types, names, .. } = &self.module.program;
        let members = types.members(base.ty);
        let index = match self.module.members.get(&(base.ty, name.symbol)) {
            Some(&(index, _)) => Some(index as usize),
            // The structures that builtins return have no symbols.
            None => members
                .iter()
                .take_while(|member| member.name.span().is_none())
                .position(|member| names.text(member.name) == self.module.text(name.span)),
        };
        let Some(index) = index else { return Err(self.unknown_member(base, name.span)) };
        let Member { name: declared, ty, .. } = members[index];
        self.module.note_reference(name.span, |_| declared.span());
        self.part(Operation::Member(index as u32), &[base], ty, syntax)
    }

    #[cold]
    fn unknown_member(&mut self, base: Operand, span: Span) -> Reported {
        if self.module.is_saturated() {
            return Reported;
        }
        let (Program { types, names, .. }, name) = (&self.module.program, self.module.text(span));
        let problem = Problem::error(
            ErrorCode::UnknownMember,
            span,
            format!("{} has no member `{name}`", self.type_of(base)),
        );
        let members = types.members(base.ty).iter().map(|member| names.text(member.name));
        self.module.report(match types.kind(base.ty) {
            TypeKind::Struct(id) => problem
                .label(types.structure(id).name.span(), "declared here")
                .note(list_of_members(members.clone()))
                .did_you_mean(name, members),
            TypeKind::Array { count: Count::Runtime, .. } => {
                problem.help("its length is `arrayLength(&array)`")
            }
            TypeKind::Scalar(_) => problem.help(
                "a scalar has no components; make a vector with a constructor such as `vec3(x)`",
            ),
            _ => problem,
        })
    }

    fn parse_swizzle(&mut self, vector: Operand, span: Span) -> Resolved<Swizzle> {
        let letters = self.module.text(span).as_bytes();
        let alphabet = if matches!(letters[0], b'w'..=b'z') { b"xyzw" } else { b"rgba" };
        let alphabet = &alphabet[..vector.ty.width() as usize];
        let mut lanes = [0; 4];
        let is_valid = letters.len() <= lanes.len()
            && lanes.iter_mut().zip(letters).all(|(lane, letter)| {
                alphabet
                    .iter()
                    .position(|known| known == letter)
                    .map(|position| *lane = position as u8)
                    .is_some()
            });
        if is_valid {
            Ok(Swizzle::new(&lanes[..letters.len()]))
        } else {
            Err(self.invalid_swizzle(vector, span))
        }
    }

    #[cold]
    fn invalid_swizzle(&mut self, vector: Operand, span: Span) -> Reported {
        let width = vector.ty.width() as usize;
        let message =
            format!("`{}` is not a swizzle of {}", self.module.quote(span), self.type_of(vector));
        let note = format!(
            "a swizzle is one to four letters, all from `{}` or all from `{}`",
            &"xyzw"[..width],
            &"rgba"[..width]
        );
        let problem = Problem::error(ErrorCode::UnknownMember, span, message).note(note);
        // GLSL has a third set of letters.
        let lane = |letter| "stpq"[..width].find(letter).map(|at| &"xyzw"[at..=at]);
        let letters = self.module.text(span);
        self.module.report(match letters.chars().map(lane).collect::<Option<String>>() {
            Some(fixed) if fixed.len() <= 4 => problem.replace(span, fixed),
            _ => problem,
        })
    }

    /// If `operand` is a place that is several components of a vector: that vector, and which.
    fn swizzled_place(&self, operand: Operand) -> Option<(Operand, Swizzle)> {
        let OperandForm::Place(place) = operand.form else { return None };
        let ExprKind::Swizzle(id, swizzle) = self.function.exprs[place.id].kind else {
            return None;
        };
        Some((
            Operand {
                ty: self.function.exprs[id].ty,
                form: OperandForm::Place(RootedPlace { id, ..place }),
                ..operand
            },
            swizzle,
        ))
    }

    fn swizzle(
        &mut self,
        vector: Operand,
        swizzle: Swizzle,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        let (vector, swizzle) = match self.swizzled_place(vector) {
            Some((whole, inner)) => (whole, inner.then(swizzle)),
            None => (vector, swizzle),
        };
        self.part(
            Operation::Swizzle(swizzle),
            &[vector],
            vector.ty.with_width(swizzle.width()),
            syntax,
        )
    }

    /// An index as an `i32` or a `u32`.
    #[inline]
    fn index_value(&mut self, syntax: tree::ExprId) -> Resolved<Operand> {
        let operand = self.value(syntax)?;
        if operand.ty.is_scalar() && operand.ty.is_integer() && !operand.ty.is_standard_integer() {
            return self.resized_index(operand);
        }
        let operand = self.require_integer(operand)?;
        self.concretize(operand)
    }

    /// An index of 16 or 64 bits as one of 32, which is out of bounds whenever it was.
    #[cold]
    fn resized_index(&mut self, mut index: Operand) -> Resolved<Operand> {
        let (ty, syntax) = (index.ty, index.syntax);
        let word = if ty.is_signed_integer() { Scalar::I32 } else { Scalar::U32 };
        if let Some(wide) = ty.scalar().filter(|it| it.is_wide()) {
            let (low, high) = word.integer_limits();
            let [low, high] =
                [low, high].map(|it| Operand::constant(Value::int(wide, it as i64), syntax));
            index = self.operation(
                Operation::Builtin(Builtin::Clamp),
                &[index, low, high],
                ty,
                syntax,
            )?;
        }
        self.convert(index, Type::of(word))
    }

    pub fn index(
        &mut self,
        base: tree::ExprId,
        index: tree::ExprId,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        let (base, index) = (self.base(base), self.index_value(index));
        let (mut base, mut index) = (base?, index?);
        if index.as_constant().is_none() {
            base = self.concretize(base)?;
        }
        let Some((element, _)) = self.module.program.types.elements(base.ty) else {
            let problem = Problem::error(
                ErrorCode::InvalidIndex,
                self.tree.span(base.syntax),
                format!("cannot index {}", self.type_of(base)),
            )
            .note("only arrays, vectors and matrices have elements");
            return Err(self.module.report(problem));
        };
        if let Some((whole, swizzle)) = self.swizzled_place(base) {
            // `v.zx[i]` is the place `v[vec2u(2, 0)[i]]`.
            let lanes: Vec<_> =
                swizzle.lanes().iter().map(|&lane| Value::u32(lane.into())).collect();
            let lanes =
                self.module.program.constants.composite(base.ty.with_scalar(Scalar::U32), &lanes);
            index = self.operation(
                Operation::Index,
                &[Operand::constant(lanes, base.syntax), index],
                Type::U32,
                syntax,
            )?;
            base = whole;
        }
        self.part(Operation::Index, &[base, index], element, syntax)
    }
}

fn list_of_members<'a>(members: impl ExactSizeIterator<Item = &'a str>) -> String {
    const MOST_LISTED: usize = 24;
    let omitted = members.len().saturating_sub(MOST_LISTED);
    let listed: Vec<_> = members.take(MOST_LISTED).map(|name| format!("`{name}`")).collect();
    match (&listed[..], omitted) {
        ([only], _) => format!("its only member is {only}"),
        ([others @ .., last], 0) => format!("its members are {} and {last}", others.join(", ")),
        _ => format!("its members are {} and {omitted} more", listed.join(", ")),
    }
}
