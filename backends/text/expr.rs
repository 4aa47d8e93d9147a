//! Expressions, with the parentheses that C needs and those that its readers expect.

use super::named_constants::NamedConstant;
use super::{Brackets, Identifier, Printer, Spelling};
use crate::ast::{Expr, ExprId, ExprKind, Exprs, Swizzle};
use crate::base::{BinaryOp, Span, UnaryOp};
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

impl Printer<'_> {
    /// Writes an expression that stands between commas or brackets.
    pub fn expr(&mut self, id: ExprId) {
        self.expr_at(id, Setting::Free);
    }

    /// Each kind of node has a function of its own, which keeps the frame of this one small.
    pub(super) fn expr_at(&mut self, id: ExprId, setting: Setting) {
        let exprs = &self.function.exprs;
        let expr = &exprs[id];
        match expr.kind {
            // Pointers are reference parameters, so none of these is written.
            ExprKind::Load(inner) | ExprKind::Deref(inner) | ExprKind::AddressOf(inner) => {
                self.expr_at(inner, setting)
            }
            ExprKind::Local(local) | ExprKind::Variable(local) => {
                self.name(self.locals[local.index()])
            }
            ExprKind::Global(global) => self.name(self.names.globals[global.index()]),
            ExprKind::Override(id) => self.name(self.names.overrides[id.index()]),
            ExprKind::Constant(ref value) => self.constant_at(value, expr.span, setting),
            ExprKind::Member(base, index) => self.member(base, index),
            ExprKind::Swizzle(base, ref swizzle) => self.swizzle(base, swizzle),
            ExprKind::Index(base, index) => self.element(base, index),
            ExprKind::Unary(op, operand) => self.unary(expr, op, operand, setting),
            ExprKind::Binary(op, left, right) => self.binary(expr, op, left, right, setting),
            ExprKind::Construct(parts) => self.constructor(expr.ty, &exprs[parts]),
            ExprKind::Splat(scalar) => self.splat(expr.ty, scalar, setting),
            ExprKind::Convert(value) | ExprKind::Bitcast(value) => self.cast(expr, value, setting),
            ExprKind::Call(callee, arguments) => {
                self.call(self.names.functions[callee.index()], &exprs[arguments])
            }
            ExprKind::Builtin(_, operands) | ExprKind::Intrinsic(_, operands) => {
                self.operation(expr, &exprs[operands], setting)
            }
            ExprKind::Function(_) => unreachable!("lowering leaves no function as an operand"),
        }
    }

    #[inline]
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

    #[inline(never)]
    fn constant_at(&mut self, &value: &Value, span: Span, setting: Setting) {
        if !value.ty.is_numeric()
            && let Some(name) = self.names.table(value)
        {
            return self.name(name);
        }
        // Signs and casts bind less tightly than `.`, and `1.x` would be a float.
        let start = self.out.len();
        self.mentioned(value, span);
        if setting == Setting::Tight
            && !self.out.as_bytes().get(start).is_some_and(u8::is_ascii_alphabetic)
        {
            self.out.insert(start, b'(');
            self.write(")");
        }
    }

    #[inline(never)]
    fn member(&mut self, base: ExprId, index: u32) {
        self.expr_at(base, Setting::Tight);
        self.write(".");
        self.name(self.names.member(self.function.exprs[base].ty, index as usize));
    }

    #[inline(never)]
    fn swizzle(&mut self, base: ExprId, swizzle: &Swizzle) {
        self.expr_at(base, Setting::Tight);
        self.write(".");
        swizzle.letters().for_each(|letter| self.out.push(letter as u8));
    }

    #[inline(never)]
    fn element(&mut self, base: ExprId, index: ExprId) {
        let (exprs, types) = (&self.function.exprs, &self.shader.types);
        self.expr_at(base, Setting::Tight);
        if !self.may_write() || self.dialect.is_written_as_element(types, exprs[base].ty) {
            return;
        }
        self.write("[");
        match exprs.constant(index) {
            Some(literal) if !self.is_mention(exprs[index].span) => {
                self.signed_number(literal.as_int())
            }
            _ => self.expr(index),
        }
        self.write("]");
    }

    #[inline(never)]
    fn unary(&mut self, expr: &Expr, op: UnaryOp, operand: ExprId, setting: Setting) {
        match self.dialect.spell(&self.function.exprs, expr) {
            Spelling::Usual => self.enclosed(Precedence::Prefixed, setting, |this| {
                this.out.push_letters(op.spelling());
                this.expr_at(operand, Setting::Tight);
            }),
            _ => self.operation(expr, &[operand], setting),
        }
    }

    #[inline(never)]
    fn binary(&mut self, expr: &Expr, op: BinaryOp, left: ExprId, right: ExprId, setting: Setting) {
        match self.dialect.spell(&self.function.exprs, expr) {
            _ if !self.may_write() => {}
            Spelling::Usual => {
                self.enclosed(Precedence::Infix(op), setting, |this| this.infix(op, left, right))
            }
            _ => self.operation(expr, &[left, right], setting),
        }
    }

    #[inline(never)]
    fn constructor(&mut self, ty: Type, parts: &[ExprId]) {
        self.composite(ty, parts.iter().copied(), Self::expr);
    }

    #[inline(never)]
    fn splat(&mut self, ty: Type, scalar: ExprId, setting: Setting) {
        let brackets = self.notation.splat;
        let (precedence, inner) = match brackets {
            Brackets::Cast => (Precedence::Prefixed, Setting::Tight),
            _ => (Precedence::Primary, Setting::Free),
        };
        self.enclosed(precedence, setting, |this| {
            this.bracketed(brackets, ty, |this| this.expr_at(scalar, inner))
        });
    }

    #[inline(never)]
    fn cast(&mut self, expr: &Expr, value: ExprId, setting: Setting) {
        match (before_round_trip(&self.function.exprs, expr), expr.kind) {
            (Some(original), _) => self.expr_at(original, setting),
            (None, ExprKind::Bitcast(_)) => self.operation(expr, &[value], setting),
            (None, _) => self.bracketed(Brackets::Call, expr.ty, |this| this.expr(value)),
        }
    }

    #[inline(never)]
    fn call(&mut self, callee: Identifier, arguments: &[ExprId]) {
        self.name(callee);
        self.arguments(arguments);
    }

    /// Writes what the dialect has a spelling for.
    #[inline(never)]
    fn operation(&mut self, expr: &Expr, operands: &[ExprId], setting: Setting) {
        match self.dialect.spell(&self.function.exprs, expr) {
            _ if !self.may_write() => {}
            Spelling::Usual => unreachable!("lowering left {:?}, which has no spelling", expr.kind),
            Spelling::Function(name) => {
                self.write(name);
                self.arguments(operands);
            }
            Spelling::Method(name) => {
                self.expr_at(operands[0], Setting::Tight);
                self.write(".");
                self.write(name);
                self.arguments(&operands[1..]);
            }
            Spelling::Template(precedence, text) => {
                self.enclosed(precedence, setting, |this| this.template(text, expr.ty, operands));
            }
            Spelling::Own => self.dialect.write_own(self, expr),
        }
    }

    /// Every target does arithmetic between a vector and a scalar, so one splat can go unwritten.
    fn infix(&mut self, op: BinaryOp, left: ExprId, right: ExprId) {
        let exprs = &self.function.exprs;
        let mixes = op.is_arithmetic() && exprs[left].ty.is_vector() && exprs[right].ty.is_vector();
        if !(mixes && !self.is_splat(right) && self.splatted_scalar(left, Setting::LeftOf(op))) {
            self.expr_at(left, Setting::LeftOf(op));
        }
        self.write(" ");
        self.out.push_letters(op.spelling());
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

    fn arguments(&mut self, arguments: &[ExprId]) {
        self.write("(");
        self.separated(arguments.iter().copied(), Self::expr);
        self.write(")");
    }

    fn template(&mut self, text: &str, ty: Type, operands: &[ExprId]) {
        let (exprs, mut letters) = (&self.function.exprs, text.bytes());
        while let Some(letter) = letters.next() {
            if !matches!(letter, b'$' | b'@' | b'#') {
                self.out.push(letter);
                continue;
            }
            match letters.next() {
                Some(b'T') => self.ty(ty),
                Some(digit @ b'0'..=b'9') => {
                    let operand = operands[usize::from(digit - b'0')];
                    let is_literal = || exprs.constant(operand).is_some_and(|it| it.ty.is_scalar());
                    let is_bare = letter == b'$' || letter == b'#' && is_literal();
                    self.expr_at(operand, if is_bare { Setting::Free } else { Setting::Tight });
                }
                _ => unreachable!("a mark in `{text}` names nothing"),
            }
        }
    }
}

/// If `cast` only undoes those under it, the value that they started from. A constant keeps its
/// casts, which may be what gives a literal its type.
fn before_round_trip(exprs: &Exprs, cast: &Expr) -> Option<ExprId> {
    let mut outer = cast;
    loop {
        let inner = match outer.kind {
            ExprKind::Bitcast(inner) => inner,
            ExprKind::Convert(inner) if changes_only_sign(exprs[inner].ty, outer.ty) => inner,
            _ => return None,
        };
        outer = &exprs[inner];
        if outer.ty == cast.ty {
            return exprs.constant(inner).is_none().then_some(inner);
        }
    }
}

fn changes_only_sign(from: Type, to: Type) -> bool {
    from != to && from.is_integer() && to.is_integer() && from.bit_width() == to.bit_width()
}
