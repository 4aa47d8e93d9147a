//! What the grammar's actions call: builds the tree, and applies operator precedence.

use std::marker::PhantomData;

use crate::arena::{Arena, Id, List};
use crate::error::{MOST_PROBLEMS, quote};
use crate::literal::{LiteralError, parse_number};
use crate::tree::*;
use crate::{BinaryOp, Span, SyntaxError, SyntaxErrorKind};

/// The items of lists that are still open. Lists nest, so the innermost is on top.
pub struct Stack<T>(Vec<T>);

/// Where an open list starts in a [`Stack`].
#[derive(Clone, Copy)]
pub struct Mark<T>(u32, PhantomData<T>);

impl<T: Copy> Stack<T> {
    /// Opens an empty list.
    pub fn mark(&self) -> Mark<T> {
        Mark(self.0.len() as u32, PhantomData)
    }

    pub fn open(&mut self, first: T) -> Mark<T> {
        self.push(self.mark(), first)
    }

    pub fn push(&mut self, list: Mark<T>, item: T) -> Mark<T> {
        self.0.push(item);
        list
    }

    fn pop_if(&mut self, list: Mark<T>, wanted: impl FnOnce(T) -> bool) -> Option<T> {
        if self.0.len() > list.0 as usize { self.0.pop_if(|item| wanted(*item)) } else { None }
    }

    fn close(&mut self, list: Mark<T>, arena: &mut Arena<T>) -> List<T> {
        let closed = arena.push_list(self.0[list.0 as usize..].iter().copied());
        self.0.truncate(list.0 as usize);
        closed
    }
}

/// Left operands that wait, each with its operator, for the right one.
type OperatorChain = Mark<(ExprId, BinaryOp)>;

pub struct Builder<'source> {
    pub source: &'source str,
    pub tree: Tree,
    pub errors: Vec<SyntaxError>,
    pub exprs: Stack<ExprId>,
    pub operators: Stack<(ExprId, BinaryOp)>,
    pub stmts: Stack<Stmt>,
    pub arms: Stack<Arm>,
    pub cases: Stack<Case>,
    /// How many variables and values the function that is being parsed has declared.
    pub local_count: u32,
    /// The first expression of the declaration that is being parsed.
    first_expr: usize,
    /// How many errors came before that declaration.
    earlier_errors: usize,
    directives_ended: bool,
}

impl<'source> Builder<'source> {
    /// Adds to `tree`, which may hold the nodes of other files, but no declaration or directive.
    pub fn new(source: &'source str, tree: Tree) -> Self {
        let first_expr = tree.exprs.len();
        Self {
            source,
            tree,
            errors: Vec::new(),
            exprs: Stack(Vec::with_capacity(32)),
            operators: Stack(Vec::with_capacity(16)),
            stmts: Stack(Vec::with_capacity(source.len().min(1 << 13) / 128)),
            arms: Stack(Vec::new()),
            cases: Stack(Vec::new()),
            local_count: 0,
            first_expr,
            earlier_errors: 0,
            directives_ended: false,
        }
    }

    pub fn is_full(&self) -> bool {
        self.errors.len() >= MOST_PROBLEMS
    }

    #[cold]
    pub fn report(&mut self, error: SyntaxError) {
        if !self.is_full() {
            self.errors.push(error);
        }
    }

    pub fn directive(&mut self, directive: Directive) {
        self.tree.directives.push(directive);
    }

    pub fn end_directive(&mut self, span: Span) {
        if self.directives_ended {
            let message = "directives must come before everything else in the module";
            let error = SyntaxError::new(SyntaxErrorKind::MisplacedDirective, span, message);
            let error = match self.tree.declarations.first() {
                Some(first) => error.related(first.span, "move it above this declaration"),
                None => error.help("remove the extra `;` before it"),
            };
            self.report(error);
        }
        self.start_next_declaration();
    }

    fn start_next_declaration(&mut self) {
        self.local_count = 0;
        self.first_expr = self.tree.exprs.len();
        self.earlier_errors = self.errors.len();
    }

    pub fn end_directives(&mut self) {
        self.directives_ended = true;
    }

    pub fn declaration(&mut self, attributes: Attributes, kind: DeclarationKind, span: Span) {
        self.end_directives();
        if self.errors.len() > self.earlier_errors {
            return self.invalid_declaration(kind.name(), span);
        }
        let exprs = List::from_range(self.first_expr..self.tree.exprs.len());
        self.start_next_declaration();
        self.tree.declarations.push(Declaration { kind, attributes, exprs, span });
    }

    pub fn invalid_declaration(&mut self, name: Option<Ident>, span: Span) {
        self.start_next_declaration();
        self.tree.declarations.push(Declaration::invalid(name, span));
    }

    pub fn keyword_as_name(&mut self, start: u32, end: u32) -> Ident {
        let span = Span::new(start, end);
        Ident { symbol: self.tree.symbols.intern(&self.source[span.range()]), span }
    }

    pub fn local(&mut self, variable: Variable) -> StmtKind {
        self.local_count += 1;
        StmtKind::Variable(variable)
    }

    pub fn stmt(&mut self, list: Mark<Stmt>, kind: StmtKind, span: Span) -> Mark<Stmt> {
        self.stmts.push(list, Stmt { kind, span })
    }

    pub fn block(&mut self, attributes: Attributes, stmts: Mark<Stmt>, span: Span) -> Id<Block> {
        let stmts = self.stmts.close(stmts, &mut self.tree.stmts);
        self.tree.blocks.push(Block { attributes, stmts, span })
    }

    pub fn arm_list(&mut self, list: Mark<Arm>) -> List<Arm> {
        self.arms.close(list, &mut self.tree.arms)
    }

    pub fn case_list(&mut self, list: Mark<Case>) -> List<Case> {
        self.cases.close(list, &mut self.tree.cases)
    }

    pub fn expr_list(&mut self, list: Mark<ExprId>) -> ExprList {
        self.exprs.close(list, &mut self.tree.expr_lists)
    }

    #[inline]
    pub fn expr(&mut self, kind: ExprKind, start: u32, end: u32) -> ExprId {
        self.tree.exprs.push(Expr { kind, span: Span::new(start, end) })
    }

    pub fn number(&mut self, start: u32, end: u32) -> ExprId {
        let span = Span::new(start, end);
        let literal = parse_number(&self.source[span.range()]).unwrap_or_else(|error| {
            self.report_literal(error, span);
            Literal::AbstractInt(0)
        });
        self.expr(ExprKind::Literal(literal), start, end)
    }

    #[cold]
    fn report_literal(&mut self, error: LiteralError, span: Span) {
        let text = quote(&self.source[span.range()]);
        let message = match error {
            LiteralError::TooLarge(ty) => format!("{text} is too large for {ty}"),
            LiteralError::Inexact(ty) => format!("{ty} cannot hold {text} exactly"),
        };
        self.report(SyntaxError::new(SyntaxErrorKind::InvalidLiteral, span, message));
    }

    pub fn extend_chain(
        &mut self,
        chain: OperatorChain,
        operand: ExprId,
        op: BinaryOp,
    ) -> OperatorChain {
        let left = self.apply_operators(chain, operand, precedence(op));
        self.operators.push(chain, (left, op))
    }

    pub fn end_chain(&mut self, chain: OperatorChain, operand: ExprId) -> ExprId {
        self.apply_operators(chain, operand, 0)
    }

    /// Applies the waiting operators that bind at least as tightly as `floor`.
    fn apply_operators(&mut self, chain: OperatorChain, mut right: ExprId, floor: u8) -> ExprId {
        let binds = |(_, op)| precedence(op) >= floor;
        while let Some((left, op)) = self.operators.pop_if(chain, binds) {
            let span = self.tree.exprs[left].span.to(self.tree.exprs[right].span);
            self.check_operand(op, left);
            self.check_operand(op, right);
            right = self.expr(ExprKind::Binary(op, left, right), span.start, span.end);
        }
        right
    }

    #[inline]
    fn check_operand(&mut self, outer: BinaryOp, operand: ExprId) {
        let Expr { kind, span } = self.tree.exprs[operand];
        if let ExprKind::Binary(inner, ..) = kind
            && !may_nest(outer, inner)
        {
            self.report_mixed_operators(outer, inner, span);
        }
    }

    #[cold]
    fn report_mixed_operators(&mut self, outer: BinaryOp, inner: BinaryOp, span: Span) {
        if self.is_full() || self.errors.last().is_some_and(|last| span.contains(last.span)) {
            return;
        }
        let (first, second) = (inner.spelling(), outer.spelling());
        let kind = SyntaxErrorKind::MissingParentheses;
        let error = if outer.is_comparison() && inner.is_comparison() {
            SyntaxError::new(kind, span, "comparisons cannot be chained")
                .help("join two comparisons with `&&`, or put this one in parentheses")
        } else if outer == inner {
            SyntaxError::new(kind, span, format!("repeating `{first}` needs parentheses"))
        } else {
            let message = format!("mixing `{first}` and `{second}` needs parentheses");
            SyntaxError::new(kind, span, message)
        };
        self.report(error.replacement(format!("({})", &self.source[span.range()])));
    }
}

/// Where WGSL leaves the order undefined, this one only decides which parentheses are suggested.
const fn precedence(op: BinaryOp) -> u8 {
    use BinaryOp::*;
    match op {
        Multiply | Divide | Remainder => 9,
        Add | Subtract => 8,
        ShiftLeft | ShiftRight => 7,
        And => 6,
        Xor => 5,
        Or => 4,
        Equal | NotEqual | Less | LessEqual | Greater | GreaterEqual => 3,
        LogicalAnd => 2,
        LogicalOr => 1,
    }
}

/// Whether an operand of `outer` may be an `inner` operation without parentheses.
fn may_nest(outer: BinaryOp, inner: BinaryOp) -> bool {
    if inner.is_arithmetic() {
        !outer.is_bitwise() && !outer.is_shift()
    } else if inner.is_shift() {
        outer.is_comparison() || outer.short_circuits()
    } else if inner.is_comparison() {
        outer.short_circuits()
    } else {
        outer == inner
    }
}
