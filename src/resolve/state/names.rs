//! What each name means, and the errors of declaring and using one.

use wgslc_syntax::Symbol;
use wgslc_syntax::tree::{self, Ident};

use super::ModuleState;
use crate::ast::{FunctionId, GlobalId, LocalId, OverrideId};
use crate::base::{Id, Span};
use crate::builtins::Builtin;
use crate::diagnostics::{ErrorCode, Problem};
use crate::resolve::{Reported, Resolved};
use crate::scope::predeclared::{Generator, PredeclaredName};
use crate::scope::{self, ScopeStart, predeclared};
use crate::types::{Access, AddressSpace, TexelFormat, Type, Value};

#[derive(Clone, Copy, Debug, Default)]
// A tag as wide as the fields, as in `ExprKind`.
#[repr(u32)]
pub enum Meaning {
    /// Not declared by the user, and not yet looked up among the predeclared names.
    #[default]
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
    /// A `let` or a parameter.
    Local(LocalId, Type),
    Variable(LocalId, Type),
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
            Self::Global(_) | Self::Variable(..) => "a variable",
            Self::Function(_) => "a function",
            Self::Builtin(_) | Self::Bitcast => "a builtin function",
            Self::AddressSpace(_) => "an address space",
            Self::Access(_) => "an access mode",
            Self::TexelFormat(_) => "a texel format",
            Self::Local(..)
            | Self::Unknown
            | Self::Invalid
            | Self::Pending(_)
            | Self::Bypassed(_) => "a value",
        }
    }
}

impl Meaning {
    #[inline]
    fn of(name: PredeclaredName) -> Option<Self> {
        Some(match name {
            PredeclaredName::Type(ty) | PredeclaredName::RayStructure(ty) => Self::Type(ty),
            PredeclaredName::Generator(generator) => Self::Generator(generator),
            PredeclaredName::Builtin(builtin) => Self::Builtin(builtin),
            PredeclaredName::Bitcast => Self::Bitcast,
            PredeclaredName::AddressSpace(space) => Self::AddressSpace(space),
            PredeclaredName::Access(access) => Self::Access(access),
            PredeclaredName::TexelFormat(format) => Self::TexelFormat(format),
            PredeclaredName::RayConstant(value) => Self::Constant(Value::u32(value)),
            PredeclaredName::Word => return None,
        })
    }
}

/// What the scopes hold for a name.
#[derive(Clone, Copy, Default)]
pub struct Definition {
    pub meaning: Meaning,
    /// `None` for a predeclared name.
    pub declared: Option<Span>,
    pub written_type: Option<tree::ExprId>,
}

impl ModuleState<'_> {
    #[inline]
    pub fn declare(&mut self, name: Ident, meaning: Meaning, written_type: Option<tree::ExprId>) {
        let definition = Definition { meaning, declared: Some(name.span), written_type };
        if !self.scopes.declare(name.symbol, definition)
            && let Some(first) = self.scopes[name.symbol].declared
        {
            self.redeclared(name.span, first);
        }
    }

    /// Gives a module-scope name its meaning, unless an earlier declaration has the name.
    pub fn define(&mut self, name: Ident, meaning: Meaning, written_type: Option<tree::ExprId>) {
        let definition = &mut self.scopes[name.symbol];
        if definition.declared == Some(name.span) {
            *definition = Definition { meaning, written_type, ..*definition };
        }
    }

    /// Puts out of reach what the scope has declared after the statement `jump`.
    pub fn bypass(&mut self, scope: ScopeStart, jump: Span) {
        self.scopes.update_since(scope, |definition| {
            if definition.declared > Some(jump) {
                definition.meaning = Meaning::Bypassed(jump);
            }
        });
    }

    #[cold]
    pub fn redeclared(&mut self, again: Span, first: Span) -> Reported {
        if self.tree.has_mistake_at(again) || self.tree.has_mistake_at(first) {
            return Reported;
        }
        let message = format!("`{}` is declared twice", self.text(again));
        self.report(
            Problem::error(ErrorCode::Redeclaration, again, message)
                .label(first, "first declared here"),
        )
    }

    #[inline(always)]
    pub fn lookup(&mut self, symbol: Symbol, span: Span) -> Resolved<&Meaning> {
        use Meaning::*;
        let is_settled =
            !matches!(self.scopes[symbol].meaning, Unknown | Invalid | Pending(_) | Bypassed(_));
        if !is_settled || self.trace.is_some() {
            self.settle(symbol, span)?;
        }
        Ok(&self.scopes[symbol].meaning)
    }

    /// Does what the first use of a name takes, and what a trace takes of each.
    #[inline(never)]
    fn settle(&mut self, symbol: Symbol, span: Span) -> Resolved<()> {
        if self.trace.is_some() {
            self.note_reference(span, self.scopes[symbol].declared);
        }
        match self.scopes[symbol].meaning {
            Meaning::Unknown => self.lookup_predeclared(symbol, span),
            Meaning::Invalid | Meaning::Pending(_) => Err(Reported),
            Meaning::Bypassed(jump) => Err(self.bypassed(symbol, span, jump)),
            _ => Ok(()),
        }
    }

    /// Each predeclared name is matched, and checked for its extension, on its first use only.
    fn lookup_predeclared(&mut self, symbol: Symbol, span: Span) -> Resolved<()> {
        let name = predeclared::lookup(self.text(span), &mut self.program.types);
        let Some(name) = name else { return Err(self.unknown_name(span)) };
        let Some(meaning) = Meaning::of(name) else { return Err(self.unknown_name(span)) };
        self.scopes[symbol].meaning = meaning;
        let allowed = name.extension().map_or(Ok(()), |needed| self.require(needed, span));
        allowed.inspect_err(|_| self.scopes[symbol].meaning = Meaning::Invalid)
    }

    /// The word that `syntax` is, if it is a name that no declaration hides.
    pub fn free_word(&self, syntax: tree::ExprId) -> Option<&str> {
        match self.tree.exprs[syntax] {
            tree::Expr { kind: tree::ExprKind::Name(symbol), span } => {
                self.scopes[symbol].declared.is_none().then(|| self.text(span))
            }
            _ => None,
        }
    }

    #[cold]
    fn unknown_name(&mut self, span: Span) -> Reported {
        if self.is_saturated() {
            return Reported;
        }
        let declared =
            self.tree.symbols.iter().filter(|&(symbol, _)| self.scopes[symbol].declared.is_some());
        let mut problem = scope::unknown_name(self.text(span), span, declared.map(|(_, it)| it));
        let next = self.source()[span.end as usize..].trim_start().chars().next();
        problem.0.edits.retain_mut(|(_, name)| self.fit_name(name, next));
        self.report(problem)
    }

    /// Whether a suggested `name` can stand before the character `next`. It may be adjusted to.
    fn fit_name(&mut self, name: &mut String, next: Option<char>) -> bool {
        let is_numeric_type = name.starts_with("vec") || name.starts_with("mat");
        if next == Some('<') && is_numeric_type && name.ends_with('f') {
            name.pop();
        }
        let symbol = self.tree.symbols.iter().find(|(_, text)| text == name);
        let meaning = match symbol.map(|(symbol, _)| self.scopes[symbol]) {
            Some(definition) if definition.declared.is_some() => Some(definition.meaning),
            _ => predeclared::lookup(name, &mut self.program.types).and_then(Meaning::of),
        };
        match meaning {
            Some(Meaning::Function(_) | Meaning::Builtin(_)) => next == Some('('),
            Some(Meaning::Type(_) | Meaning::Generator(_)) => {
                !next.is_some_and(|next| ".[+-*/%".contains(next))
            }
            Some(Meaning::Pending(_)) => true,
            None => next != Some('<'),
            Some(_) => next != Some('('),
        }
    }

    #[cold]
    fn bypassed(&mut self, symbol: Symbol, span: Span, jump: Span) -> Reported {
        let message = format!(
            "`continue` skips the declaration of `{}`, which `continuing` uses",
            self.text(span)
        );
        let problem = Problem::error(ErrorCode::MisplacedJump, jump, message)
            .label(self.scopes[symbol].declared, "declared here")
            .label(span, "used here")
            .help("move the declaration above the `continue`");
        self.scopes[symbol].meaning = Meaning::Invalid;
        self.report(problem)
    }

    /// Reports that the name at `span` is not `expected`, such as "a type".
    #[cold]
    pub fn wrong_kind(&mut self, symbol: Symbol, span: Span, expected: &str) -> Reported {
        let (name, definition) = (self.text(span), self.scopes[symbol]);
        let message = format!("`{name}` is {}, not {expected}", definition.meaning.noun());
        let mut problem = Problem::error(ErrorCode::WrongKindOfName, span, message)
            .label(definition.declared, "declared here");
        if definition.declared.is_some()
            && let Some(hidden) =
                predeclared::lookup(name, &mut self.program.types).and_then(Meaning::of)
        {
            problem = problem
                .note(format!("the declaration hides WGSL's own `{name}`, {}", hidden.noun()));
        }
        self.report(problem)
    }
}
