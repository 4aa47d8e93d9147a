//! What each name means. Symbols are dense, so the scopes are one table and a list of what inner
//! declarations have shadowed.

use wgslc_syntax::Symbol;
use wgslc_syntax::tree::{self, Ident};

use super::predeclared::{self, Generator};
use super::{Reported, Resolved, Resolver, foreign};
use crate::analysis::facts::Root;
use crate::ast::*;
use crate::builtins::Builtin;
use crate::diagnostics::{Code, Problem};

#[derive(Clone, Copy, Debug)]
// A tag as wide as the fields, as in `ExprKind`.
#[repr(u32)]
pub(super) enum Meaning {
    /// Not declared by the user, and not yet looked up among the predeclared names.
    Unknown,
    /// Its declaration has an error.
    Invalid,
    /// At module scope and not resolved yet, which a use sees only in a cycle.
    Pending(Id<tree::Declaration>),
    /// Declared in a loop's body after this `continue`, so out of reach of its `continuing`.
    Bypassed(Span),
    Type(Type),
    Generator(Generator),
    Constant(Value),
    Override(OverrideId),
    Global(GlobalId),
    /// A `let` or a parameter, with the root of the memory if it is a pointer.
    Local(LocalId, Option<Root>),
    Variable(LocalId),
    Function(FunctionId),
    Builtin(Builtin),
    Bitcast,
    AddressSpace(AddressSpace),
    Access(Access),
    TexelFormat(TexelFormat),
}

impl Meaning {
    fn noun(self) -> &'static str {
        match self {
            Self::Type(_) | Self::Generator(_) => "a type",
            Self::Constant(_) => "a constant",
            Self::Override(_) => "an override",
            Self::Global(_) | Self::Variable(_) => "a variable",
            Self::Function(_) => "a function",
            Self::Builtin(_) | Self::Bitcast => "a builtin function",
            Self::AddressSpace(_) => "an address space",
            Self::Access(_) => "an access mode",
            Self::TexelFormat(_) => "a texel format",
            _ => "a value",
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub meaning: Meaning,
    /// `None` for a predeclared name.
    pub declared: Option<Span>,
    pub written_type: Option<tree::ExprId>,
    depth: u32,
}

#[derive(Default)]
pub(super) struct Scopes {
    entries: Vec<Entry>,
    shadowed: Vec<(Symbol, Entry)>,
    depth: u32,
}

/// What [`Scopes::leave`] must undo.
#[derive(Clone, Copy)]
pub(super) struct ScopeStart(usize);

impl Scopes {
    pub fn new(symbol_count: usize) -> Self {
        let unknown =
            Entry { meaning: Meaning::Unknown, declared: None, written_type: None, depth: 0 };
        Self { entries: vec![unknown; symbol_count], shadowed: Vec::with_capacity(16), depth: 0 }
    }

    pub fn entry(&self, symbol: Symbol) -> &Entry {
        &self.entries[symbol.index()]
    }

    pub fn enter(&mut self) -> ScopeStart {
        self.depth += 1;
        ScopeStart(self.shadowed.len())
    }

    pub fn leave(&mut self, start: ScopeStart) {
        self.depth -= 1;
        for (symbol, entry) in self.shadowed.drain(start.0..).rev() {
            self.entries[symbol.index()] = entry;
        }
    }

    /// Gives a module-scope name its meaning, unless an earlier declaration has the name.
    pub fn define(&mut self, name: Ident, meaning: Meaning, written_type: Option<tree::ExprId>) {
        let entry = &mut self.entries[name.symbol.index()];
        if entry.declared == Some(name.span) {
            *entry = Entry { meaning, written_type, ..*entry };
        }
    }

    /// Puts out of reach what the scope has declared after the statement `jump`.
    pub fn bypass(&mut self, start: ScopeStart, jump: Span) {
        for (symbol, _) in &self.shadowed[start.0..] {
            let entry = &mut self.entries[symbol.index()];
            if entry.declared > Some(jump) {
                entry.meaning = Meaning::Bypassed(jump);
            }
        }
    }
}

impl Resolver<'_> {
    pub(super) fn declare(
        &mut self,
        name: Ident,
        meaning: Meaning,
        written_type: Option<tree::ExprId>,
    ) {
        let scopes = &mut self.scopes;
        let entry = &mut scopes.entries[name.symbol.index()];
        if let Some(first) = entry.declared.filter(|_| entry.depth == scopes.depth) {
            self.redeclared(name.span, first);
            return;
        }
        if scopes.depth > 0 {
            scopes.shadowed.push((name.symbol, *entry));
        }
        *entry = Entry { meaning, declared: Some(name.span), written_type, depth: scopes.depth };
    }

    #[cold]
    pub(super) fn redeclared(&mut self, again: Span, first: Span) -> Reported {
        let message = format!("`{}` is declared twice", self.text(again));
        self.report(
            Problem::error(Code::Redeclaration, again, message).label(first, "first declared here"),
        )
    }

    #[inline(always)]
    pub(super) fn lookup(&mut self, symbol: Symbol, span: Span) -> Resolved<Meaning> {
        self.note_reference(span, |this| this.scopes.entry(symbol).declared);
        match self.scopes.entry(symbol).meaning {
            Meaning::Unknown => self.lookup_predeclared(symbol, span),
            Meaning::Invalid | Meaning::Pending(_) => Err(Reported),
            Meaning::Bypassed(jump) => Err(self.bypassed(symbol, span, jump)),
            meaning => Ok(meaning),
        }
    }

    /// Each predeclared name is matched, and checked for its extension, on its first use only.
    #[inline(never)]
    fn lookup_predeclared(&mut self, symbol: Symbol, span: Span) -> Resolved<Meaning> {
        let Some(meaning) = predeclared::lookup(self.text(span), &mut self.program.types) else {
            return Err(self.unknown_name(span));
        };
        let allowed =
            predeclared::extension_of(meaning).map_or(Ok(()), |needed| self.require(needed, span));
        self.scopes.entries[symbol.index()].meaning =
            allowed.map_or(Meaning::Invalid, |()| meaning);
        allowed.map(|()| meaning)
    }

    #[cold]
    fn unknown_name(&mut self, span: Span) -> Reported {
        if self.is_saturated() {
            return Reported;
        }
        let declared = self
            .tree
            .symbols
            .iter()
            .filter(|&(symbol, _)| self.scopes.entry(symbol).declared.is_some());
        self.report(unknown_name(self.text(span), span, declared.map(|(_, text)| text)))
    }

    #[cold]
    fn bypassed(&mut self, symbol: Symbol, span: Span, jump: Span) -> Reported {
        let message = format!(
            "`continue` skips the declaration of `{}`, which `continuing` uses",
            self.text(span)
        );
        let problem = Problem::error(Code::MisplacedJump, jump, message)
            .label(self.scopes.entry(symbol).declared, "declared here")
            .label(span, "used here")
            .help("move the declaration above the `continue`");
        self.scopes.entries[symbol.index()].meaning = Meaning::Invalid;
        self.report(problem)
    }

    /// Reports that the name at `span` is not `expected`, such as "a type".
    #[cold]
    pub(super) fn wrong_kind(&mut self, symbol: Symbol, span: Span, expected: &str) -> Reported {
        let (name, entry) = (self.text(span), *self.scopes.entry(symbol));
        let message = format!("`{name}` is {}, not {expected}", entry.meaning.noun());
        let mut problem = Problem::error(Code::WrongKindOfName, span, message)
            .label(entry.declared, "declared here");
        if entry.declared.is_some()
            && let Some(hidden) = predeclared::lookup(name, &mut self.program.types)
        {
            problem = problem
                .note(format!("the declaration hides WGSL's own `{name}`, {}", hidden.noun()));
        }
        self.report(problem)
    }
}

pub fn is_predeclared(name: &str) -> bool {
    predeclared::lookup(name, &mut Types::default()).is_some()
}

pub fn undeclared(name: &str, span: Span) -> Problem {
    Problem::error(Code::UnknownName, span, format!("cannot find `{name}` in this scope"))
}

/// [`undeclared`], with advice or the nearest name among the `declared` and the predeclared.
pub fn unknown_name<'a>(
    name: &str,
    span: Span,
    declared: impl Iterator<Item = &'a str>,
) -> Problem {
    if let Some(advice) = foreign::advice(name) {
        return advice.add_to(undeclared(name, span), span);
    }
    let predeclared = predeclared::names();
    let mut candidates: Vec<&str> = declared.collect();
    candidates.extend(predeclared.iter().map(String::as_str));
    undeclared(name, span).did_you_mean(name, candidates)
}
