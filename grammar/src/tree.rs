//! The syntax tree: the program as written, with no name resolved.
//!
//! Nodes are `Copy` and live in flat arenas, so neither building nor dropping a tree recurses.
//! Types, enumerants and the arguments of attributes are all expressions, as in the grammar.

use crate::arena::{Arena, Id, List};
use crate::{BinaryOp, Span, Symbol, Symbols, UnaryOp};

pub type ExprId = Id<Expr>;
pub type ExprList = List<ExprId>;
pub type StmtId = Id<Stmt>;
pub type Attributes = List<Attribute>;

/// A parsed module.
#[derive(Debug, Default)]
pub struct Tree {
    pub symbols: Symbols,
    pub directives: Vec<Directive>,
    pub declarations: Vec<Declaration>,
    pub exprs: Arena<Expr>,
    pub expr_lists: Arena<ExprId>,
    pub stmts: Arena<Stmt>,
    pub attributes: Arena<Attribute>,
    pub fields: Arena<Field>,
    pub arms: Arena<Arm>,
    pub cases: Arena<Case>,
    pub blocks: Arena<Block>,
    /// The statements, or their headers, that did not parse and have been replaced, in order.
    pub mistakes: Vec<Span>,
}

impl Tree {
    pub fn span(&self, id: ExprId) -> Span {
        self.exprs[id].span
    }

    /// Whether text within or around `span` did not parse, so that the tree is only a guess there.
    pub fn has_mistake_at(&self, span: Span) -> bool {
        let next = self.mistakes.partition_point(|mistake| mistake.end <= span.start);
        self.mistakes.get(next).is_some_and(|mistake| mistake.start < span.end)
    }

    /// `root` and every expression within it, each before its operands.
    pub fn subexpressions(&self, root: ExprId) -> impl Iterator<Item = ExprId> {
        let mut pending = vec![root];
        std::iter::from_fn(move || {
            let id = pending.pop()?;
            match self.exprs[id].kind {
                ExprKind::Template(head, args) | ExprKind::Call(head, args) => {
                    pending.extend(self.expr_lists[args].iter().rev().chain([&head]))
                }
                ExprKind::Parenthesized(inner)
                | ExprKind::Ungrouped(inner)
                | ExprKind::Unary(_, inner)
                | ExprKind::AddressOf(inner)
                | ExprKind::Deref(inner)
                | ExprKind::Member(inner, _) => pending.push(inner),
                ExprKind::Binary(_, left, right) | ExprKind::Index(left, right) => {
                    pending.extend([right, left])
                }
                ExprKind::Literal(_) | ExprKind::Name(_) => {}
                ExprKind::Default | ExprKind::Invalid => {}
            }
            Some(id)
        })
    }

    /// What `id` is without the parentheses around it.
    pub fn unparenthesized(&self, mut id: ExprId) -> ExprId {
        while let ExprKind::Parenthesized(inner) = self.exprs[id].kind {
            id = inner;
        }
        id
    }

    /// The name that the member expression `id` ends with.
    pub fn member_name(&self, id: ExprId, symbol: Symbol) -> Ident {
        let end = self.exprs[id].span.end;
        Ident { symbol, span: Span::new(end - self.symbols.text(symbol).len() as u32, end) }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Ident {
    pub symbol: Symbol,
    pub span: Span,
}

/// A directive; `enable a, b;` is two.
#[derive(Clone, Copy, Debug)]
pub enum Directive {
    Enable(Ident),
    Requires(Ident),
    /// The arguments are parsed like those of `@diagnostic`.
    Diagnostic {
        args: ExprList,
        span: Span,
    },
}

impl Directive {
    pub fn span(self) -> Span {
        match self {
            Self::Enable(Ident { span, .. })
            | Self::Requires(Ident { span, .. })
            | Self::Diagnostic { span, .. } => span,
        }
    }
}

/// `@name` or `@name(args)`. The rule name `a.b` in `@diagnostic` is a member expression.
#[derive(Clone, Copy, Debug)]
pub struct Attribute {
    pub name: Ident,
    /// `None` without parentheses.
    pub args: Option<ExprList>,
    pub span: Span,
}

/// Something at module scope.
#[derive(Clone, Copy, Debug)]
pub struct Declaration {
    pub kind: DeclarationKind,
    /// Accepted on any declaration, so that the resolver can say where each belongs.
    pub attributes: Attributes,
    /// Every expression within the declaration, attributes included.
    pub exprs: List<Expr>,
    pub span: Span,
}

impl Declaration {
    pub fn invalid(name: Option<Ident>, span: Span) -> Self {
        let kind = DeclarationKind::Invalid(name);
        Self { kind, attributes: List::EMPTY, exprs: List::EMPTY, span }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum DeclarationKind {
    Variable(Variable),
    Alias {
        name: Ident,
        ty: ExprId,
    },
    Struct {
        name: Ident,
        members: List<Field>,
    },
    Function(Function),
    ConstAssert(ExprId),
    /// Had a syntax error. Its name, if it got that far, silences errors where it is used.
    Invalid(Option<Ident>),
}

impl DeclarationKind {
    pub fn name(&self) -> Option<Ident> {
        match *self {
            Self::Variable(Variable { name, .. })
            | Self::Alias { name, .. }
            | Self::Struct { name, .. }
            | Self::Function(Function { name, .. }) => Some(name),
            Self::ConstAssert(_) => None,
            Self::Invalid(name) => name,
        }
    }

    pub fn name_mut(&mut self) -> Option<&mut Ident> {
        match self {
            Self::Variable(Variable { name, .. })
            | Self::Alias { name, .. }
            | Self::Struct { name, .. }
            | Self::Function(Function { name, .. }) => Some(name),
            Self::ConstAssert(_) => None,
            Self::Invalid(name) => name.as_mut(),
        }
    }
}

/// A variable or value declaration. The resolver checks that the keyword suits the scope.
#[derive(Clone, Copy, Debug)]
pub struct Variable {
    pub keyword: Keyword,
    /// The address space and access mode of `var<...>`.
    pub template: ExprList,
    pub name: Ident,
    pub ty: Option<ExprId>,
    /// Always present for `let` and `const`.
    pub initializer: Option<ExprId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    Var,
    Let,
    Const,
    Override,
}

#[derive(Clone, Copy, Debug)]
pub struct Function {
    pub name: Ident,
    pub parameters: List<Field>,
    pub result: Option<(Attributes, ExprId)>,
    pub body: Id<Block>,
    /// How many variables and values the body declares.
    pub local_count: u32,
}

/// A structure member or a function parameter.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub attributes: Attributes,
    pub name: Ident,
    pub ty: ExprId,
}

/// Statements in braces. Empty statements are left out.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    pub attributes: Attributes,
    pub stmts: List<Stmt>,
    /// From brace to brace.
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub enum StmtKind {
    Variable(Variable),
    /// `target = value`, or a compound assignment if there is an operator.
    Assign {
        target: ExprId,
        op: Option<BinaryOp>,
        value: ExprId,
    },
    /// `target++` with [`BinaryOp::Add`], `target--` with [`BinaryOp::Subtract`].
    Step {
        target: ExprId,
        op: BinaryOp,
    },
    /// `_ = value`
    Phony(ExprId),
    Call(ExprId),
    ConstAssert(ExprId),
    Block(Id<Block>),
    If {
        attributes: Attributes,
        arms: List<Arm>,
        otherwise: Option<Id<Block>>,
    },
    Switch {
        attributes: Attributes,
        selector: ExprId,
        body_attributes: Attributes,
        cases: List<Case>,
    },
    Loop {
        attributes: Attributes,
        body: Id<Block>,
        continuing: Option<Continuing>,
    },
    For {
        attributes: Attributes,
        initializer: Option<StmtId>,
        condition: Option<ExprId>,
        update: Option<StmtId>,
        body: Id<Block>,
    },
    While {
        attributes: Attributes,
        condition: ExprId,
        body: Id<Block>,
    },
    Break,
    Continue,
    Return(Option<ExprId>),
    Discard,
}

/// The `if` or one `else if` of a chain.
#[derive(Clone, Copy, Debug)]
pub struct Arm {
    pub condition: ExprId,
    pub body: Id<Block>,
}

/// A clause of a `switch`.
#[derive(Clone, Copy, Debug)]
pub struct Case {
    /// `default`, alone or among others, is an [`ExprKind::Default`].
    pub selectors: ExprList,
    pub body: Id<Block>,
}

#[derive(Clone, Copy, Debug)]
pub struct Continuing {
    pub body: Id<Block>,
    pub break_if: Option<ExprId>,
}

#[derive(Clone, Copy, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

// Expressions are most of the tree.
const _: () = assert!(size_of::<Expr>() <= 24);

#[derive(Clone, Copy, Debug)]
pub enum ExprKind {
    Literal(Literal),
    Name(Symbol),
    /// `name<args>`, where the first is an [`ExprKind::Name`].
    Template(ExprId, ExprList),
    /// The callee is an [`ExprKind::Name`] or an [`ExprKind::Template`].
    Call(ExprId, ExprList),
    Parenthesized(ExprId),
    /// Operators that WGSL would not mix without parentheses, grouped as C would group them.
    Ungrouped(ExprId),
    Unary(UnaryOp, ExprId),
    AddressOf(ExprId),
    Deref(ExprId),
    Binary(BinaryOp, ExprId, ExprId),
    Index(ExprId, ExprId),
    /// A structure member or a swizzle. [`Tree::member_name`] gives the place of the name.
    Member(ExprId, Symbol),
    /// The `default` case selector.
    Default,
    /// Had a syntax error, which has been reported.
    Invalid,
}

/// A literal that is in range for its type, and rounded to it.
#[derive(Clone, Copy, Debug, PartialEq)]
// With a one-byte tag, a literal is copied in overlapping pieces, which stalls the processor.
#[repr(u32)]
pub enum Literal {
    Bool(bool),
    AbstractInt(i64),
    I32(i32),
    U32(u32),
    AbstractFloat(f64),
    F32(f32),
    F16(f32),
    I64(i64),
    U64(u64),
    F64(f64),
    /// The format of `debugPrintf`, which is the text of the expression, in its quotes.
    String,
}
