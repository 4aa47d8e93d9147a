//! Makes one syntax tree of several files.
//!
//! For WESL, it starts from the root module's declarations, binds each name in them, and goes on
//! with the declarations that those reach. Then it gives each a symbol of its own. The result is
//! the tree of a plain WGSL module, whose spans still point at what the person wrote.

mod bind;
mod filters;
mod host;
mod lookup;
mod missing;
mod spell;
mod unit;
mod wildcards;

use foldhash::{HashMap, HashSet};
use wgslc_syntax::Symbol;
use wgslc_syntax::tree::{
    Declaration, DeclarationKind, Directive, Expr, ExprId, ExprKind, ExprList, Ident, Literal, Tree,
};

use self::bind::{LocalSite, Locals};
pub use self::host::{ModuleLoader, WeslOptions};
use self::unit::{ItemId, Load, Unit, UnitId, UnitImport, UnitItem};
use crate::base::{Arena, Span};
use crate::diagnostics::{ErrorCode, Problem, Source, Sources, has_enough_errors};

const ROOT: UnitId = UnitId::from_index(0);

fn add_source(
    sources: &mut Sources,
    source: &Source,
    problems: &mut Vec<Problem>,
) -> Result<std::ops::Range<usize>, Problem> {
    crate::limits::SOURCE_BYTES.check(sources.len_with(source), None)?;
    Ok(sources.add(source, problems))
}

/// Parses WGSL files that share one scope.
pub fn join(
    files: &[Source],
    sources: &mut Sources,
    problems: &mut Vec<Problem>,
) -> Result<Tree, Problem> {
    let (mut tree, mut directives, mut declarations) = (Tree::default(), Vec::new(), Vec::new());
    for source in files {
        let range = add_source(sources, source, problems)?;
        let file = wgslc_syntax::parse_file(&mut tree, &sources.text()[..range.end], range.start);
        directives.extend(file.directives);
        declarations.extend(file.declarations);
        problems.extend(file.errors.into_iter().map(Problem::from));
    }
    Ok(Tree { directives, declarations, ..tree })
}

/// Links the WESL module that `files` make up with what it imports.
pub fn link(
    files: &[Source],
    options: &WeslOptions,
    loader: &mut dyn ModuleLoader,
    sources: &mut Sources,
    problems: &mut Vec<Problem>,
) -> Result<Tree, Problem> {
    let mut linker = Linker {
        options,
        loader,
        sources,
        problems,
        tree: Tree::default(),
        state: LinkState::default(),
    };
    linker.check_constants()?;
    let path = linker.intern_path(&options.root_module);
    linker.add_unit(path, files)?;
    linker.reach_from_root();
    linker.check_unused_imports();
    linker.check_features();
    linker.spell()?;
    linker.localize_filters();
    linker.round_largest_floats();
    Ok(linker.finish())
}

struct Linker<'a> {
    options: &'a WeslOptions,
    loader: &'a mut dyn ModuleLoader,
    sources: &'a mut Sources,
    problems: &'a mut Vec<Problem>,
    tree: Tree,
    state: LinkState,
}

#[derive(Default)]
struct LinkState {
    units: Arena<Unit>,
    items: Arena<UnitItem>,
    imports: Arena<UnitImport>,
    /// Every module path that has been looked for.
    loads: HashMap<Vec<Symbol>, Load>,
    /// The features that some condition names.
    features: HashSet<Symbol>,
    directives: Vec<Directive>,
    /// The declarations of the result, in the order that they are bound.
    reached: Vec<ItemId>,
    /// What each name or path means at a module's scope.
    meanings: HashMap<(UnitId, Symbol), lookup::Referent>,
    /// Each use of a declaration; `None` after an error.
    uses: Vec<(ExprId, Option<ItemId>)>,
    /// The predeclared names in use, which no declaration may hide.
    predeclared: HashSet<Symbol>,
    locals: Locals,
    /// The locals that would hide a declaration which is used in their scope.
    hiding_locals: Vec<(Symbol, LocalSite)>,
    /// The literals that are a little more than the largest `f32`, and round to it.
    largest_floats: Vec<ExprId>,
}

impl Linker<'_> {
    fn reach_from_root(&mut self) {
        self.use_unit(ROOT);
        self.state.units[ROOT].items.ids().for_each(|item| self.reach(item, None));
        // These are the pipeline's interface too, under the names that the root gives them.
        for id in self.state.units[ROOT].imports.ids() {
            if let UnitImport { is_public: true, name: Some(name), .. } = self.state.imports[id]
                && let Some(item) = self.imported_item(id)
            {
                self.check_exported_name(name);
                self.reach(item, Some(name.symbol));
            }
        }
        let mut next = 0;
        while let Some(&item) = self.state.reached.get(next) {
            self.bind(item);
            next += 1;
        }
    }

    /// The parser checks a name where it is used, and this one need not be.
    fn check_exported_name(&mut self, name: Ident) {
        let text = self.text(name.symbol);
        if !wgslc_syntax::is_identifier(text) {
            let message = format!("`{text}` is reserved, and cannot name a declaration");
            self.report(Problem::error(ErrorCode::ReservedWord, name.span, message));
        }
    }

    /// Adds a declaration to the result. It would like to be called `alias`, or else as it is.
    fn reach(&mut self, id: ItemId, alias: Option<Symbol>) {
        let item = &mut self.state.items[id];
        if !std::mem::replace(&mut item.is_reached, true) {
            item.spelling = alias.or(item.spelling);
            let unit = item.unit;
            self.state.reached.push(id);
            self.use_unit(unit);
        }
    }

    /// Brings in what any use of a module does: its errors, extensions and assertions.
    fn use_unit(&mut self, id: UnitId) {
        if std::mem::replace(&mut self.state.units[id].is_used, true) {
            return;
        }
        self.report_unit(id);
        let unit = &self.state.units[id];
        let is_global = |directive: &&Directive| {
            id == ROOT || !matches!(directive, Directive::Diagnostic { .. })
        };
        self.state.directives.extend(unit.directives.iter().filter(is_global));
        for item in unit.items.ids() {
            if let DeclarationKind::ConstAssert(_) = self.state.items[item].declaration.kind {
                self.reach(item, None);
            }
        }
        self.open_wildcards(id);
    }

    /// WGSL may round `3.40282347e38`, which is C's `FLT_MAX`, either way. Browsers refuse it, but
    /// WESL libraries have it because naga does not. The exact value suits both.
    fn round_largest_floats(&mut self) {
        let largest = f64::from(f32::MAX);
        for &id in &self.state.largest_floats {
            let span = self.sources.respell(self.tree.exprs[id].span, &format!("{largest:e}"));
            self.tree.exprs[id] =
                Expr { kind: ExprKind::Literal(Literal::AbstractFloat(largest)), span };
        }
    }

    fn finish(mut self) -> Tree {
        let mut extensions = HashSet::default();
        self.state.directives.retain(|directive| match directive {
            Directive::Enable(name) => extensions.insert((true, name.symbol)),
            Directive::Requires(name) => extensions.insert((false, name.symbol)),
            Directive::Diagnostic { .. } => true,
        });
        // Items are in the order of their spans, which the resolver's filters rely on.
        let items = self.state.items.items().iter().filter(|item| item.is_reached);
        let mut declarations: Vec<_> = items.map(|item| item.declaration).collect();
        if self.state.uses.iter().any(|(_, item)| item.is_none()) {
            let name = Ident { symbol: self.invalid_symbol(), span: Span::default() };
            declarations.push(Declaration::invalid(Some(name), name.span));
        }
        Tree { directives: self.state.directives, declarations, ..self.tree }
    }

    /// Stands for each name that has an error, so that the resolver says no more about it.
    fn invalid_symbol(&mut self) -> Symbol {
        self.tree.symbols.intern("")
    }

    fn text(&self, symbol: Symbol) -> &str {
        self.tree.symbols.text(symbol)
    }

    /// The item at `position` of `list`, if it is a plain name.
    fn word_at(&self, list: ExprList, position: usize) -> Option<&str> {
        match self.tree.exprs[*self.tree.expr_lists[list].get(position)?].kind {
            ExprKind::Name(word) => Some(self.text(word)),
            _ => None,
        }
    }

    fn is_saturated(&self) -> bool {
        has_enough_errors(self.problems)
    }

    fn report(&mut self, problem: Problem) {
        problem.report_to(self.problems);
    }
}
