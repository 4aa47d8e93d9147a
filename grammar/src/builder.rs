//! What the grammar's actions call: builds the tree, and applies operator precedence.

use std::marker::PhantomData;

use crate::arena::{Arena, Id, List};
use crate::error::{MOST_PROBLEMS, quote};
use crate::grouping::{Precedence, may_nest};
use crate::literal::{LiteralError, parse_number, parse_short_number};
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
    /// The marks of the open chains of operators that lack parentheses.
    ungrouped: Vec<u32>,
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
            ungrouped: Vec::new(),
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
    }

    pub fn end_directives(&mut self) {
        self.directives_ended = true;
    }

    pub fn declaration(&mut self, attributes: Attributes, kind: DeclarationKind, span: Span) {
        self.end_directives();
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

    pub fn end_expr_list(&mut self, list: Mark<ExprId>, last: ExprId) -> ExprList {
        self.exprs.push(list, last);
        self.expr_list(list)
    }

    #[inline]
    pub fn expr(&mut self, kind: ExprKind, start: u32, end: u32) -> ExprId {
        self.tree.exprs.push(Expr { kind, span: Span::new(start, end) })
    }

    pub fn number(&mut self, start: u32, end: u32) -> ExprId {
        let span = Span::new(start, end);
        match parse_short_number(&self.source.as_bytes()[span.range()]) {
            Some(literal) => self.expr(ExprKind::Literal(literal), start, end),
            None => self.long_number(span),
        }
    }

    #[cold]
    fn long_number(&mut self, span: Span) -> ExprId {
        let text = &self.source[span.range()];
        let message = match parse_number(text) {
            Ok(literal) => return self.expr(ExprKind::Literal(literal), span.start, span.end),
            Err(LiteralError::TooLarge(ty)) => format!("{} is too large for {ty}", quote(text)),
            Err(LiteralError::Inexact(ty)) => format!("{ty} cannot hold {} exactly", quote(text)),
        };
        self.report(SyntaxError::new(SyntaxErrorKind::InvalidLiteral, span, message));
        self.expr(ExprKind::Invalid, span.start, span.end)
    }

    pub fn extend_chain(
        &mut self,
        chain: OperatorChain,
        operand: ExprId,
        op: BinaryOp,
    ) -> OperatorChain {
        let left = self.apply_operators(chain, operand, Precedence::C.of(op));
        self.operators.push(chain, (left, op))
    }

    pub fn end_chain(&mut self, chain: OperatorChain, operand: ExprId) -> ExprId {
        let root = self.apply_operators(chain, operand, 0);
        if self.ungrouped.pop_if(|mark| *mark == chain.0).is_none() {
            return root;
        }
        let span = self.tree.span(root);
        self.expr(ExprKind::Ungrouped(root), span.start, span.end)
    }

    /// Applies the waiting operators that bind at least as tightly as `floor`.
    fn apply_operators(&mut self, chain: OperatorChain, mut right: ExprId, floor: u8) -> ExprId {
        let binds = |(_, op)| Precedence::C.of(op) >= floor;
        while let Some((left, op)) = self.operators.pop_if(chain, binds) {
            let span = self.tree.exprs[left].span.to(self.tree.exprs[right].span);
            self.check_operand(chain, op, left);
            self.check_operand(chain, op, right);
            right = self.expr(ExprKind::Binary(op, left, right), span.start, span.end);
        }
        right
    }

    #[inline]
    fn check_operand(&mut self, chain: OperatorChain, outer: BinaryOp, operand: ExprId) {
        if let ExprKind::Binary(inner, ..) = self.tree.exprs[operand].kind
            && !may_nest(outer, inner)
            && self.ungrouped.last() != Some(&chain.0)
        {
            self.ungrouped.push(chain.0);
        }
    }
}
