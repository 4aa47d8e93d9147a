//! Expressions, with the parentheses that C needs and those that its readers expect.

use super::{Composite, Dialect, Printer, Spelling};
use crate::ast::*;

/// Where an expression stands, which decides whether it needs parentheses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Position {
    /// Between commas or brackets.
    Free,
    /// Before `.` or `[`, or after a prefix operator.
    Tight,
    LeftOf(BinaryOp),
    RightOf(BinaryOp),
}

/// How firmly an expression holds together.
#[derive(Clone, Copy)]
enum Binding {
    Primary,
    /// Starts with an operator, a sign or a cast.
    Prefixed,
    Infix(BinaryOp),
    Loose,
}

impl Binding {
    fn of_pattern(pattern: &str) -> Self {
        let mut depth = 0;
        for byte in pattern.bytes() {
            match byte {
                b'(' | b'[' | b'{' => depth += 1,
                b')' | b']' | b'}' => depth -= 1,
                b' ' if depth == 0 => return Self::Loose,
                _ => {}
            }
        }
        if pattern.starts_with(['(', '-', '!', '~', '&', '*']) {
            Self::Prefixed
        } else {
            Self::Primary
        }
    }

    /// Mixed bitwise, shift and logical operators keep their parentheses, as they do in WGSL.
    fn fits(self, position: Position) -> bool {
        let is_product =
            |op| matches!(op, BinaryOp::Multiply | BinaryOp::Divide | BinaryOp::Remainder);
        match (self, position) {
            (Self::Primary, _) | (_, Position::Free) => true,
            (Self::Loose, _) | (_, Position::Tight) => false,
            (Self::Prefixed, _) => true,
            (Self::Infix(inner), Position::LeftOf(outer) | Position::RightOf(outer)) => {
                let is_left = position == Position::LeftOf(outer);
                match () {
                    () if outer.is_arithmetic() && inner.is_arithmetic() => {
                        match (is_product(outer), is_product(inner)) {
                            (true, false) => false,
                            (false, true) => true,
                            _ => is_left,
                        }
                    }
                    () if outer.is_comparison() => inner.is_arithmetic(),
                    () if outer.short_circuits() && inner.is_comparison() => true,
                    () => is_left && inner == outer && !outer.is_shift(),
                }
            }
        }
    }
}

impl<D: Dialect> Printer<'_, D> {
    /// Writes an expression that stands between commas or brackets.
    pub fn expr(&mut self, id: ExprId) {
        self.expr_at(id, Position::Free);
    }

    pub(super) fn expr_at(&mut self, mut id: ExprId, position: Position) {
        let exprs = &self.function.exprs;
        // Pointers are reference parameters, so none of these is written.
        while let ExprKind::Load(inner) | ExprKind::Deref(inner) | ExprKind::AddressOf(inner) =
            exprs[id].kind
        {
            id = inner;
        }
        let expr = &exprs[id];
        let spelling = match expr.kind {
            ExprKind::Local(local) | ExprKind::Variable(local) => {
                return self.out.push_str(&self.locals[local.index()]);
            }
            ExprKind::Global(global) => return D::global(self, global),
            ExprKind::Override(id) => return self.out.push_str(&self.names.overrides[id.index()]),
            ExprKind::Constant(value) => return self.constant_at(value, position),
            _ if !self.may_write() => return,
            ExprKind::Intrinsic(IntrinsicRef(&Intrinsic { name, form, .. }), _) => match form {
                IntrinsicForm::Method => Spelling::Method(name),
                IntrinsicForm::Pattern => Spelling::Pattern(name),
                _ => Spelling::Function(name),
            },
            _ => D::spell(self, expr),
        };
        match spelling {
            Spelling::Usual => self.usual(id, position),
            Spelling::Function(name) => {
                self.write(name);
                self.arguments(id, 0);
            }
            Spelling::Method(name) => {
                self.expr_at(self.operand(id, 0), Position::Tight);
                self.write(".");
                self.write(name);
                self.arguments(id, 1);
            }
            Spelling::Pattern(pattern) => {
                let binding = if position == Position::Free {
                    Binding::Primary
                } else {
                    Binding::of_pattern(pattern)
                };
                self.enclosed(binding, position, |this| this.pattern(pattern, id));
            }
        }
    }

    #[inline]
    fn enclosed(&mut self, binding: Binding, position: Position, print: impl FnOnce(&mut Self)) {
        let fits = binding.fits(position);
        self.write_if(!fits, "(");
        print(self);
        self.write_if(!fits, ")");
    }

    fn constant_at(&mut self, value: Value, position: Position) {
        if let Some(name) = self.names.table(value) {
            return self.out.push_str(name);
        }
        // Signs and casts bind less tightly than `.`, and `1.x` would be a float.
        let start = self.out.len();
        self.value(value);
        if position == Position::Tight
            && !self.out[start..].starts_with(|first: char| first.is_ascii_alphabetic())
        {
            self.out.insert(start, '(');
            self.write(")");
        }
    }

    fn usual(&mut self, id: ExprId, position: Position) {
        let exprs = &self.function.exprs;
        let Expr { kind, ty, .. } = exprs[id];
        match kind {
            ExprKind::Member(base, index) => {
                self.expr_at(base, Position::Tight);
                self.write(".");
                self.out.push_str(self.names.member(exprs[base].ty, index as usize));
            }
            ExprKind::Swizzle(base, swizzle) => {
                self.expr_at(base, Position::Tight);
                self.write(".");
                swizzle.letters().for_each(|letter| self.out.push(letter));
            }
            ExprKind::Index(base, index) => {
                self.expr_at(base, Position::Tight);
                self.write("[");
                match exprs.constant(index) {
                    Some(index) => self.number(index.as_int()),
                    None => self.expr(index),
                }
                self.write("]");
            }
            ExprKind::Unary(op, operand) => self.enclosed(Binding::Prefixed, position, |this| {
                this.write(op.spelling());
                this.expr_at(operand, Position::Tight);
            }),
            ExprKind::Binary(op, left, right) => {
                self.enclosed(Binding::Infix(op), position, |this| this.infix(op, left, right))
            }
            ExprKind::Construct(parts) => {
                self.constructed(ty, Composite::Parts, position, |this| {
                    this.parts(ty, exprs[parts].iter().copied(), Self::expr);
                })
            }
            ExprKind::Splat(scalar) => {
                self.constructed(ty, Composite::Splat, position, |this| this.expr(scalar))
            }
            ExprKind::Convert(_) => {
                self.ty(ty);
                self.arguments(id, 0);
            }
            ExprKind::Call(callee, _) => {
                self.out.push_str(&self.names.functions[callee.index()]);
                self.arguments(id, 0);
            }
            _ => unreachable!("lowering left {kind:?}, which the dialect cannot spell"),
        }
    }

    fn constructed(
        &mut self,
        ty: Type,
        composite: Composite,
        position: Position,
        parts: impl FnOnce(&mut Self),
    ) {
        let is_cast = self.dialect.brackets(ty, composite)[0].starts_with('(');
        let binding = if is_cast { Binding::Prefixed } else { Binding::Primary };
        self.enclosed(binding, position, |this| this.composite(ty, composite, parts));
    }

    /// Every target does arithmetic between a vector and a scalar, so one splat can go unwritten.
    fn infix(&mut self, op: BinaryOp, left: ExprId, right: ExprId) {
        let exprs = &self.function.exprs;
        let mixes = op.is_arithmetic() && exprs[left].ty.is_vector() && exprs[right].ty.is_vector();
        if !(mixes && !self.is_splat(right) && self.splatted_scalar(left, Position::LeftOf(op))) {
            self.expr_at(left, Position::LeftOf(op));
        }
        self.write(" ");
        self.write(op.spelling());
        self.write(" ");
        if !(mixes && self.splatted_scalar(right, Position::RightOf(op))) {
            self.expr_at(right, Position::RightOf(op));
        }
    }

    fn is_splat(&self, id: ExprId) -> bool {
        match self.function.exprs[id].kind {
            ExprKind::Constant(value) => self.shader.constants.as_splat(value).is_some(),
            kind => matches!(kind, ExprKind::Splat(_)),
        }
    }

    /// If the vector `id` is a splat, writes its scalar and says so.
    fn splatted_scalar(&mut self, id: ExprId, position: Position) -> bool {
        match self.function.exprs[id].kind {
            ExprKind::Splat(scalar) => self.expr_at(scalar, position),
            ExprKind::Constant(value)
                if let Some(scalar) = self.shader.constants.as_splat(value) =>
            {
                self.value(scalar)
            }
            _ => return false,
        }
        true
    }

    fn operand(&self, id: ExprId, position: usize) -> ExprId {
        let (mut found, mut seen) = (id, 0);
        self.function.exprs.for_each_operand(id, |operand| {
            if seen == position {
                found = operand;
            }
            seen += 1;
        });
        debug_assert!(found != id, "a spelling names an operand that is not there");
        found
    }

    /// The operands from `first` on, in parentheses.
    fn arguments(&mut self, id: ExprId, first: usize) {
        self.write("(");
        let mut position = 0;
        self.function.exprs.for_each_operand(id, |operand| {
            if position >= first {
                self.write_if(position > first, ", ");
                self.expr(operand);
            }
            position += 1;
        });
        self.write(")");
    }

    fn pattern(&mut self, pattern: &str, id: ExprId) {
        let until_marker = |text: &str| text.bytes().take_while(|&byte| byte != b'$').count();
        let (mut before, mut rest) = pattern.split_at(until_marker(pattern));
        self.write(before);
        while let [b'$', marker, ..] = *rest.as_bytes() {
            let after;
            (after, rest) = rest[2..].split_at(until_marker(&rest[2..]));
            if marker == b'T' {
                self.ty(self.function.exprs[id].ty);
            } else {
                let is_free =
                    matches!(before.as_bytes(), [.., b'(' | b'[' | b'{'] | [.., b',', b' '])
                        && matches!(after.as_bytes(), [b')' | b']' | b'}' | b',', ..]);
                let operand = self.operand(id, usize::from(marker - b'0'));
                let is_spaced_literal = before.ends_with(' ')
                    && (after.is_empty() || after.starts_with(' '))
                    && self.function.exprs[operand].ty.is_scalar()
                    && self.function.exprs.constant(operand).is_some();
                let position =
                    if is_free || is_spaced_literal { Position::Free } else { Position::Tight };
                self.expr_at(operand, position);
            }
            self.write(after);
            before = after;
        }
    }
}
