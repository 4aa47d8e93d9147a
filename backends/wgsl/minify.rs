//! Decides which declarations a minified module keeps, and what it calls them.
//!
//! The host sees entry points and overrides, so those stay, under their own names.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use wgslc_syntax::tree::{
    Declaration, DeclarationKind, ExprKind, Field, Keyword, StmtKind, Tree, Variable,
};

use crate::base::{Arrange, Id, List, PostOrder, Span};
use crate::resolve::Reference;
use crate::types::Stage;

pub struct Minified {
    /// For each declaration at module scope.
    pub is_kept: Vec<bool>,
    /// By the place of an identifier, in a declaration or in a use.
    names: HashMap<Span, String>,
}

impl Minified {
    pub fn new(source: &str, tree: &Tree, references: &[Reference]) -> Self {
        let declarations = &tree.declarations;
        let owner = |span: Span| {
            declarations.partition_point(|declaration| declaration.span.end <= span.start)
        };
        let mut named_in = vec![Vec::new(); declarations.len()];
        references
            .iter()
            .for_each(|reference| named_in[owner(reference.used)].push(reference.declared));

        let mut order = PostOrder::<Declaration>::new(declarations.len());
        for root in
            (0..declarations.len()).filter(|&index| is_visible(source, tree, &declarations[index]))
        {
            order.visit(Id::from_index(root), |id| {
                let named =
                    named_in[id.index()].iter().map(|&declared| Id::from_index(owner(declared)));
                named.filter(move |&other| other != id)
            });
        }
        let mut is_kept = vec![false; declarations.len()];
        order.nodes.iter().for_each(|id| is_kept[id.index()] = true);

        let mut locals = vec![Vec::<Span>::new(); declarations.len()];
        for stmt in tree.stmts.items() {
            if let StmtKind::Variable(variable) = stmt.kind {
                locals[owner(stmt.span)].push(variable.name.span);
            }
        }

        let kept = || declarations.iter().enumerate().filter(|&(index, _)| is_kept[index]);
        let mut shortener = Shortener::new(source, tree, references);
        let hidden = kept().filter(|(_, declaration)| !is_visible(source, tree, declaration));
        shortener.rename(
            hidden.filter_map(|(_, declaration)| Some(declaration.kind.name()?.span)).collect(),
            &[],
        );
        for (index, declaration) in kept() {
            let names_of =
                |fields: List<Field>| tree.fields[fields].iter().map(|field| field.name.span);
            match declaration.kind {
                DeclarationKind::Struct { members, .. } => {
                    shortener.rename(names_of(members).collect(), &[])
                }
                DeclarationKind::Function(function) => {
                    // Locals may shadow whatever the function does not name.
                    shortener.rename(
                        names_of(function.parameters).chain(locals[index].drain(..)).collect(),
                        &named_in[index],
                    );
                }
                _ => {}
            }
        }

        let mut names: HashMap<Span, String> = shortener.names;
        for reference in references {
            names
                .extend(names.get(&reference.declared).cloned().map(|name| (reference.used, name)));
        }
        Self { is_kept, names }
    }

    /// The new spelling of the identifier at `span`, if it has one.
    pub fn name(&self, span: Span) -> Option<&str> {
        self.names.get(&span).map(String::as_str)
    }
}

fn is_visible(source: &str, tree: &Tree, declaration: &Declaration) -> bool {
    let mut attributes = tree.attributes[declaration.attributes]
        .iter()
        .map(|attribute| &source[attribute.name.span.range()]);
    matches!(
        declaration.kind,
        DeclarationKind::Variable(Variable { keyword: Keyword::Override, .. })
    ) || attributes.any(|name| Stage::from_name(name).is_some())
}

/// The names that may be given, shortest first. They are found once, for all scopes.
struct Supply<'a> {
    /// The names that are printed as they are, which a new name must not hide.
    unavailable: HashSet<&'a str>,
    found: Vec<String>,
    tried: usize,
}

impl Supply<'_> {
    fn get(&mut self, position: usize) -> String {
        while self.found.len() <= position {
            let name = nth_name(self.tried);
            self.tried += 1;
            if wgslc_syntax::is_identifier(&name) && !self.unavailable.contains(name.as_str()) {
                self.found.push(name);
            }
        }
        self.found[position].clone()
    }
}

struct Shortener<'a> {
    supply: Supply<'a>,
    use_counts: HashMap<Span, u32>,
    names: HashMap<Span, String>,
}

impl<'a> Shortener<'a> {
    fn new(source: &'a str, tree: &Tree, references: &[Reference]) -> Self {
        let mut use_counts = HashMap::default();
        references
            .iter()
            .for_each(|reference| *use_counts.entry(reference.declared).or_default() += 1);
        let bound: HashSet<_> = references.iter().map(|reference| reference.used).collect();
        let predeclared =
            tree.exprs.items().iter().filter(|expr| {
                matches!(expr.kind, ExprKind::Name(_)) && !bound.contains(&expr.span)
            });
        let visible =
            tree.declarations.iter().filter(|declaration| is_visible(source, tree, declaration));
        let spans = predeclared
            .map(|expr| expr.span)
            .chain(visible.filter_map(|declaration| Some(declaration.kind.name()?.span)));
        let unavailable = spans.map(|span| &source[span.range()]).collect();
        Self {
            supply: Supply { unavailable, found: Vec::new(), tried: 0 },
            use_counts,
            names: HashMap::default(),
        }
    }

    /// Gives distinct names to `declared`, the shortest to the most used, and none that the
    /// declarations in `neighbours` already have.
    fn rename(&mut self, mut declared: Vec<Span>, neighbours: &[Span]) {
        let taken: HashSet<String> =
            neighbours.iter().filter_map(|span| self.names.get(span).cloned()).collect();
        declared.arrange_by_key(|&span| (Reverse(self.use_counts.get(&span).copied()), span));
        let free = (0..).map(|position| self.supply.get(position));
        self.names.extend(declared.into_iter().zip(free.filter(|name| !taken.contains(name))));
    }
}

/// `a` to `Z`, then `aa` and so on.
fn nth_name(mut number: usize) -> String {
    const LETTERS: &[u8; 52] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let mut name = String::new();
    loop {
        name.push(LETTERS[number % LETTERS.len()].into());
        match number / LETTERS.len() {
            0 => return name,
            rest => number = rest - 1,
        }
    }
}
