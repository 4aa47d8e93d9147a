//! WESL's syntax, which WGSL's parser never sees.
//!
//! `extract` takes imports, conditions and visibility out of the tokens, and makes each path one
//! name. What is left is parsed as WGSL, every branch of it. `prune` then drops the nodes whose
//! conditions are false.

mod condition;
mod extract;
mod import;
mod prune;

use foldhash::HashMap;

use self::condition::Condition;
use crate::lexer::tokenize;
use crate::parser::parse_with;
use crate::tree::{Ident, Tree};
use crate::{File, Span, Symbol};

/// A name with this in its symbol is a path.
pub const SEPARATOR: &str = "::";
/// The most segments that a path may be written with.
pub const LONGEST_PATH: usize = 32;

/// What a WESL file has besides WGSL.
#[derive(Debug, Default)]
pub struct Extras {
    /// With collections flattened.
    pub imports: Vec<Import>,
    /// By where a declaration or an import statement starts.
    pub visibilities: HashMap<u32, Visibility>,
    /// By where a declaration or an import statement starts; `None` for a directive.
    pub filters: HashMap<(Option<u32>, Rule), Severity>,
    /// Whether it has `@!wildcardable;`.
    pub is_wildcardable: bool,
    /// Whether a block statement has a condition.
    pub has_conditional_block: bool,
    /// Each use of a feature in a condition.
    pub features: Vec<Symbol>,
    /// The names that false conditions took from module scope.
    pub disabled: Vec<Ident>,
    /// The names of the structures that conditions left without members, in order.
    pub emptied: Vec<Span>,
}

#[derive(Clone, Debug)]
pub struct Import {
    /// May start with `package`, or with any number of `super`.
    pub path: Vec<Ident>,
    /// The last segment or what follows `as`; `None` for a wildcard.
    pub name: Option<Ident>,
    /// Where its statement starts.
    pub statement: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Private,
    Package,
    Public,
}

/// The diagnostic rules that WESL adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    UnsupportedWildcard,
    CrossPackageWildcard,
    WildcardShadow,
    BuiltinShadow,
}

impl Rule {
    const ALL: [Self; 4] = [
        Self::UnsupportedWildcard,
        Self::CrossPackageWildcard,
        Self::WildcardShadow,
        Self::BuiltinShadow,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::UnsupportedWildcard => "unsupported_wildcard",
            Self::CrossPackageWildcard => "cross_package_wildcard",
            Self::WildcardShadow => "wildcard_shadow",
            Self::BuiltinShadow => "builtin_shadow",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Off,
    Info,
    Warning,
    Error,
}

/// What `extract` leaves for `prune`.
#[derive(Default)]
struct Guards {
    /// By where the guarded node starts, not counting `case`, `continuing` or `break if`.
    conditions: HashMap<u32, Condition>,
    /// The import statements and directives.
    header: Vec<(Span, Option<HeaderEffect>)>,
    /// The braces that put several things at module scope under one condition.
    groups: Vec<Span>,
}

/// What a directive that only WESL has does, unless it is pruned.
#[derive(Clone, Copy)]
enum HeaderEffect {
    Wildcardable,
    Filter(Rule, Severity),
}

/// Like [`crate::parse_file`], under the features for which `is_on` holds. With `unscoped_blocks`, a
/// block statement that has a condition is replaced by its statements.
pub fn parse_file(
    tree: &mut Tree,
    source: &str,
    start: usize,
    is_on: &dyn Fn(&str) -> bool,
    unscoped_blocks: bool,
) -> (File, Extras) {
    let (mut extras, mut guards) = (Extras::default(), Guards::default());
    let first_nodes = prune::FirstNodes::after(tree);
    let mut file = parse_with(tree, source, start, |build, start| {
        let lexemes = tokenize(source, start, true, &mut build.tree.symbols);
        extract::extract(build, &lexemes, is_on, &mut extras, &mut guards)
    });
    prune::prune(tree, first_nodes, &mut file, &mut extras, guards, unscoped_blocks);
    (file, extras)
}
