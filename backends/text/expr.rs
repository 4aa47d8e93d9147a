//! Expressions, with the parentheses that C needs and those that its readers expect.

use super::named_constants::NamedConstant;
use super::{Construction, Dialect, Printer, Spelling};
use crate::ast::{Expr, ExprId, ExprKind, Exprs};
use crate::base::{BinaryOp, Span};
use crate::types::{Type, Value};

/// Where an expression stands, which decides whether it needs parentheses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    /// Between commas or brackets.
    Free,
    /// Before `.` or `[`, or after a prefix operator.
    Tight,
    LeftOf(BinaryOp),
    RightOf(BinaryOp),
}

/// How firmly an expression holds together.
#[derive(Clone, Copy, Debug)]
pub enum Precedence {
    /// A name, a call, or something that ends in `.b` or `[i]`.
    Primary,
    /// Starts with an operator, a sign or a cast.
    Prefixed,
    Infix(BinaryOp),
    /// Needs parentheses as any operand, as `?:` and `=` do.
    Loose,
}

impl Precedence {
    /// Mixed bitwise, shift and logical operators keep their parentheses, as they do in WGSL.
    fn fits(self, setting: Setting) -> bool {
        let is_product =
            |op| matches!(op, BinaryOp::Multiply | BinaryOp::Divide | BinaryOp::Remainder);
        match (self, setting) {
            (Self::Primary, _) | (_, Setting::Free) => true,
            (Self::Loose, _) | (_, Setting::Tight) => false,
            (Self::Prefixed, _) => true,
            (Self::Infix(inner), Setting::LeftOf(outer) | Setting::RightOf(outer)) => {
                let is_left = setting == Setting::LeftOf(outer);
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
        self.expr_at(id, Setting::Free);
    }

    pub(super) fn expr_at(&mut self, mut id: ExprId, setting: Setting) {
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
            ExprKind::Constant(value) => return self.constant_at(value, expr.span, setting),
            ExprKind::Bitcast(_) | ExprKind::Convert(_)
                if let Some(original) = before_round_trip(exprs, id) =>
            {
                return self.expr_at(original, setting);
            }
            _ if !self.may_write() => return,
            _ => D::spell(self, expr),
        };
        match spelling {
            Spelling::Usual => self.usual(id, setting),
            Spelling::Function(name) => {
                self.write(name);
                self.arguments(id, 0);
            }
            Spelling::Method(name) => {
                self.expr_at(self.operand(id, 0), Setting::Tight);
                self.write(".");
                self.write(name);
                self.arguments(id, 1);
            }
            Spelling::Template(precedence, text) => {
                self.enclosed(precedence, setting, |this| this.template(text, id));
            }
            Spelling::Own => D::write_own(self, expr),
        }
    }

    fn enclosed(
        &mut self,
        precedence: Precedence,
        setting: Setting,
        print: impl FnOnce(&mut Self),
    ) {
        let fits = precedence.fits(setting);
        self.write_if(!fits, "(");
        print(self);
        self.write_if(!fits, ")");
    }

    fn constant_at(&mut self, value: Value, span: Span, setting: Setting) {
        if let Some(name) = self.names.table(value) {
            return self.out.push_str(name);
        }
        // Signs and casts bind less tightly than `.`, and `1.x` would be a float.
        let start = self.out.len();
        self.mentioned(value, span);
        if setting == Setting::Tight
            && !self.out[start..].starts_with(|first: char| first.is_ascii_alphabetic())
        {
            self.out.insert(start, '(');
            self.write(")");
        }
    }

    fn usual(&mut self, id: ExprId, setting: Setting) {
        let exprs = &self.function.exprs;
        let Expr { kind, ty, .. } = exprs[id];
        match kind {
            ExprKind::Member(base, index) => {
                self.expr_at(base, Setting::Tight);
                self.write(".");
                self.out.push_str(self.names.member(exprs[base].ty, index as usize));
            }
            ExprKind::Swizzle(base, swizzle) => {
                self.expr_at(base, Setting::Tight);
                self.write(".");
                swizzle.letters().for_each(|letter| self.out.push(letter));
            }
            ExprKind::Index(base, index) => {
                self.expr_at(base, Setting::Tight);
                self.write("[");
                match exprs.constant(index) {
                    Some(literal) if !self.is_mention(exprs[index].span) => {
                        self.number(literal.as_int())
                    }
                    _ => self.expr(index),
                }
                self.write("]");
            }
            ExprKind::Unary(op, operand) => self.enclosed(Precedence::Prefixed, setting, |this| {
                this.write(op.spelling());
                this.expr_at(operand, Setting::Tight);
            }),
            ExprKind::Binary(op, left, right) => {
                self.enclosed(Precedence::Infix(op), setting, |this| this.infix(op, left, right))
            }
            ExprKind::Construct(parts) => {
                self.constructed(ty, Construction::Parts, setting, |this| {
                    this.parts(ty, exprs[parts].iter().copied(), Self::expr);
                })
            }
            ExprKind::Splat(scalar) => {
                self.constructed(ty, Construction::Splat, setting, |this| this.expr(scalar))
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
        how: Construction,
        setting: Setting,
        parts: impl FnOnce(&mut Self),
    ) {
        let is_cast = self.dialect.brackets(ty, how)[0].starts_with('(');
        let precedence = if is_cast { Precedence::Prefixed } else { Precedence::Primary };
        self.enclosed(precedence, setting, |this| this.composite(ty, how, parts));
    }

    /// Every target does arithmetic between a vector and a scalar, so one splat can go unwritten.
    fn infix(&mut self, op: BinaryOp, left: ExprId, right: ExprId) {
        let exprs = &self.function.exprs;
        let mixes = op.is_arithmetic() && exprs[left].ty.is_vector() && exprs[right].ty.is_vector();
        if !(mixes && !self.is_splat(right) && self.splatted_scalar(left, Setting::LeftOf(op))) {
            self.expr_at(left, Setting::LeftOf(op));
        }
        self.write(" ");
        self.write(op.spelling());
        self.write(" ");
        if !(mixes && self.splatted_scalar(right, Setting::RightOf(op))) {
            self.expr_at(right, Setting::RightOf(op));
        }
    }

    fn is_splat(&self, id: ExprId) -> bool {
        match self.function.exprs[id].kind {
            ExprKind::Constant(value) => self.shader.constants.as_splat(value).is_some(),
            kind => matches!(kind, ExprKind::Splat(_)),
        }
    }

    /// If the vector `id` is a splat, writes its scalar and says so.
    fn splatted_scalar(&mut self, id: ExprId, setting: Setting) -> bool {
        let Expr { kind, span, .. } = self.function.exprs[id];
        match kind {
            ExprKind::Splat(scalar) => self.expr_at(scalar, setting),
            ExprKind::Constant(value)
                if let Some(scalar) = self.shader.constants.as_splat(value)
                    && NamedConstant::at(self.shader, value, span)
                        .is_none_or(|it| it.is_scalar()) =>
            {
                self.mentioned(scalar, span)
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

    fn template(&mut self, mut text: &str, id: ExprId) {
        let exprs = &self.function.exprs;
        while let Some(mark) = text.bytes().position(|byte| matches!(byte, b'$' | b'@' | b'#')) {
            self.write(&text[..mark]);
            match text.as_bytes()[mark..] {
                [b'$', b'T', ..] => self.ty(exprs[id].ty),
                [mark, digit @ b'0'..=b'9', ..] => {
                    let operand = self.operand(id, usize::from(digit - b'0'));
                    let is_literal = exprs.constant(operand).is_some_and(|it| it.ty.is_scalar());
                    let is_bare = mark == b'$' || mark == b'#' && is_literal;
                    self.expr_at(operand, if is_bare { Setting::Free } else { Setting::Tight });
                }
                _ => unreachable!("a mark in `{text}` names nothing"),
            }
            text = &text[mark + 2..];
        }
        self.write(text);
    }
}

/// If the cast `id` only undoes those under it, the value that they started from. A constant keeps
/// its casts, which may be what gives a literal its type.
fn before_round_trip(exprs: &Exprs, id: ExprId) -> Option<ExprId> {
    let mut outer = id;
    loop {
        let Expr { kind, ty, .. } = exprs[outer];
        outer = match kind {
            ExprKind::Bitcast(inner) => inner,
            ExprKind::Convert(inner) if changes_only_sign(exprs[inner].ty, ty) => inner,
            _ => return None,
        };
        if exprs[outer].ty == exprs[id].ty {
            return exprs.constant(outer).is_none().then_some(outer);
        }
    }
}

fn changes_only_sign(from: Type, to: Type) -> bool {
    from != to && from.is_integer() && to.is_integer() && from.bit_width() == to.bit_width()
}
