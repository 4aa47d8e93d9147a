//! Members, swizzles, indices, `&` and `*`.

use wgslc_syntax::{Symbol, tree};

use super::ExprResolver;
use super::operand::{Operand, OperandForm};
use crate::ast::{ExprKind, Program, Swizzle};
use crate::base::{Extension, Span};
use crate::builtins::Builtin;
use crate::diagnostics::{ErrorCode, Problem};
use crate::eval::Operation;
use crate::resolve::{Reported, Resolved};
use crate::types::{AddressSpace, Contents, Count, Pointer, Scalar, Type, TypeKind, Value};

impl ExprResolver<'_> {
    #[inline(never)]
    pub(super) fn address_of(
        &mut self,
        operand: tree::ExprId,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        let operand = self.expr(operand)?;
        let complaint = match operand.is_place().then(|| self.space_of(operand.node())) {
            None => "a value that is not in a `var`",
            Some((AddressSpace::Handle, _)) => "a texture or a sampler",
            _ if self.module.program.types.holds(operand.ty(), Contents::BINDING_ARRAY) => {
                "a whole `binding_array`"
            }
            _ if self.is_in_vector(operand) => "a vector's component",
            Some((space, access)) => {
                let ty = self.module.program.types.pointer(space, access, operand.ty());
                let kind = ExprKind::AddressOf(operand.node());
                return Ok(self.add_as(OperandForm::Runtime, kind, ty, syntax));
            }
        };
        Err(self.module.error(
            ErrorCode::InvalidPointerUse,
            self.tree.span(syntax),
            format!("cannot take the address of {complaint}"),
        ))
    }

    fn is_in_vector(&self, place: Operand) -> bool {
        let exprs = &self.function.exprs;
        exprs[place.node()].kind.base().is_some_and(|base| exprs[base].ty.is_vector())
    }

    #[inline(never)]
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
        let Pointer { store, .. } = self.as_pointer(pointer)?;
        Some(self.add_as(OperandForm::Place, ExprKind::Deref(pointer.node()), store, syntax))
    }

    /// What a member or an element is taken from. A pointer stands for its place.
    #[inline(always)]
    fn base(&mut self, syntax: tree::ExprId) -> Resolved<Operand> {
        let base = self.expr(syntax)?;
        if self.as_pointer(base).is_some() { self.pointer_as_base(base, syntax) } else { Ok(base) }
    }

    #[inline(never)]
    fn pointer_as_base(&mut self, pointer: Operand, syntax: tree::ExprId) -> Resolved<Operand> {
        let place = self.follow(pointer, syntax).unwrap_or(pointer);
        self.module.require(Extension::PointerCompositeAccess, self.tree.span(syntax))?;
        Ok(place)
    }

    #[inline(never)]
    pub(super) fn member(
        &mut self,
        base: tree::ExprId,
        name: Symbol,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        let base = self.base(base)?;
        let span = |this: &Self| this.tree.member_name(syntax, name).span;
        if base.ty().is_vector() {
            return match parse_swizzle(self.tree.symbols.text(name), base.ty().width()) {
                Some(swizzle) => self.swizzle(base, swizzle, syntax),
                None => Err(self.invalid_swizzle(base, span(self))),
            };
        }
        let Some((index, member)) = self.module.find_member(base.ty(), name) else {
            return Err(self.unknown_member(base, span(self)));
        };
        let ty = member.ty;
        if self.module.trace.is_some() {
            self.module.note_reference(span(self), member.name.span());
        }
        match base.form() {
            OperandForm::Constant => self.operation(Operation::Member(index), &[base], ty, syntax),
            form => Ok(self.add_as(form, ExprKind::Member(base.node(), index), ty, syntax)),
        }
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
        let members = types.members(base.ty()).iter().map(|member| names.text(member.name));
        self.module.report(match types.kind(base.ty()) {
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

    #[cold]
    fn invalid_swizzle(&mut self, vector: Operand, span: Span) -> Reported {
        let width = vector.ty().width() as usize;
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
    #[inline]
    fn swizzled_place(&self, operand: Operand) -> Option<(Operand, Swizzle)> {
        let exprs = &self.function.exprs;
        match operand.is_place().then(|| &exprs[operand.node()].kind)? {
            &ExprKind::Swizzle(id, swizzle) => Some((
                Operand::new(OperandForm::Place, id, exprs[id].ty, operand.syntax()),
                swizzle,
            )),
            _ => None,
        }
    }

    #[inline(always)]
    fn swizzle(
        &mut self,
        vector: Operand,
        swizzle: Swizzle,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        let ty = vector.ty().with_width(swizzle.width());
        if vector.is_constant() {
            return self.operation(Operation::Swizzle(swizzle), &[vector], ty, syntax);
        }
        let kind = match self.swizzled_place(vector) {
            Some((whole, inner)) => ExprKind::Swizzle(whole.node(), inner.then(swizzle)),
            None => ExprKind::Swizzle(vector.node(), swizzle),
        };
        Ok(self.add_as(vector.form(), kind, ty, syntax))
    }

    /// An index as an `i32` or a `u32`.
    #[inline]
    fn index_value(&mut self, syntax: tree::ExprId) -> Resolved<Operand> {
        let operand = self.value(syntax)?;
        if operand.ty().is_scalar()
            && operand.ty().is_integer()
            && !operand.ty().is_standard_integer()
        {
            return self.resized_index(operand);
        }
        let operand = self.require_integer(operand)?;
        self.concretize(operand)
    }

    /// An index of 16 or 64 bits as one of 32, which is out of bounds whenever it was.
    #[cold]
    fn resized_index(&mut self, mut index: Operand) -> Resolved<Operand> {
        let (ty, syntax) = (index.ty(), index.syntax());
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

    #[inline(never)]
    pub(super) fn index(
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
        let Some((element, _)) = self.module.program.types.elements(base.ty()) else {
            let problem = Problem::error(
                ErrorCode::InvalidIndex,
                self.tree.span(base.syntax()),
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
                self.module.program.constants.composite(base.ty().with_scalar(Scalar::U32), &lanes);
            index = self.operation(
                Operation::Index,
                &[Operand::constant(lanes, base.syntax()), index],
                Type::U32,
                syntax,
            )?;
            base = whole;
        }
        if base.is_constant() || index.is_constant() {
            return self.operation(Operation::Index, &[base, index], element, syntax);
        }
        let kind = ExprKind::Index(base.node(), index.node());
        Ok(self.add_as(base.form().max(index.form()), kind, element, syntax))
    }
}

/// The swizzle that `name` is of a vector of `width` components, if it is one.
#[inline]
fn parse_swizzle(name: &str, width: u32) -> Option<Swizzle> {
    /// By letter: its lane, plus 4 in the second alphabet. Any other letter has 8.
    const CODES: [u8; 256] = {
        let (mut codes, mut code) = ([8; 256], 0);
        while code < 8 {
            codes[b"xyzwrgba"[code] as usize] = code as u8;
            code += 1;
        }
        codes
    };
    let letters = name.as_bytes();
    let alphabet = CODES[usize::from(*letters.first()?)] & 4;
    let mut lanes = [0; 4];
    for (lane, &letter) in lanes.get_mut(..letters.len())?.iter_mut().zip(letters) {
        *lane = Some(CODES[usize::from(letter)] ^ alphabet).filter(|&it| u32::from(it) < width)?;
    }
    Some(Swizzle::new(&lanes[..letters.len()]))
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
