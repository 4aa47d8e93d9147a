//! WESL's modules, called units here: loading one, and listing what it declares and imports.

use foldhash::HashMap;
use wgslc_syntax::tree::{Declaration, DeclarationKind, Directive, Ident, Keyword, Variable};
use wgslc_syntax::wesl::{self, Extras, SEPARATOR, Visibility};
use wgslc_syntax::{File, Symbol};

use super::Linker;
use super::lookup::symbols;
use crate::base::{Id, List, Span};
use crate::diagnostics::{ErrorCode, Problem, Source};
use crate::limits;
use crate::types::Stage;

/// The package that holds the host's constants.
pub const CONSTANTS: &str = "constants";

pub type UnitId = Id<Unit>;
pub type ItemId = Id<UnitItem>;
pub type ImportId = Id<UnitImport>;

#[derive(Default)]
pub struct Unit {
    /// Starts with the package.
    pub path: Vec<Symbol>,
    pub items: List<UnitItem>,
    pub imports: List<UnitImport>,
    pub directives: Vec<Directive>,
    /// What is declared or imported by name.
    pub names: HashMap<Symbol, ScopeEntry>,
    /// The units that it imports with `*`, once it is used.
    pub wildcards: Vec<(UnitId, Span)>,
    pub filters: HashMap<(Option<u32>, wesl::Rule), wesl::Severity>,
    /// The names that conditions have removed.
    pub disabled: HashMap<Symbol, Span>,
    /// Held back until the unit matters.
    pub problems: Vec<Problem>,
    /// After a syntax error, a name that is not found may well be there.
    pub is_broken: bool,
    pub is_wildcardable: bool,
    pub has_conditional_block: bool,
    pub is_used: bool,
}

impl Unit {
    /// Its imports and then its declarations, in source order.
    pub fn bindings(&self) -> impl Iterator<Item = ScopeEntry> + use<> {
        self.imports.ids().map(ScopeEntry::Import).chain(self.items.ids().map(ScopeEntry::Item))
    }
}

#[derive(Clone, Copy)]
pub enum ScopeEntry {
    Item(ItemId),
    Import(ImportId),
}

pub struct UnitItem {
    pub declaration: Declaration,
    pub unit: UnitId,
    pub visibility: Visibility,
    pub interface: Option<InterfaceKind>,
    /// Whether it is a structure that conditions left empty, which is an error once it is reached.
    pub is_emptied: bool,
    pub is_reached: bool,
    /// The name that it would like in the result, and in the end the one that it has.
    pub spelling: Option<Symbol>,
}

/// The declarations that a host refers to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InterfaceKind {
    EntryPoint,
    Override,
    Resource,
}

pub struct UnitImport {
    pub unit: UnitId,
    pub path: Vec<Ident>,
    /// `None` for a wildcard.
    pub name: Option<Ident>,
    pub statement: u32,
    pub is_public: bool,
    pub is_used: bool,
    /// The declaration that it names, once that has been asked; the inner `None` is an error.
    pub target: Option<Option<ItemId>>,
}

#[derive(Clone)]
pub enum Load {
    Found(UnitId),
    Missing,
    Failed(Problem),
}

impl Linker<'_> {
    pub(super) fn intern_path(&mut self, text: &str) -> Vec<Symbol> {
        text.split(SEPARATOR).map(|segment| self.tree.symbols.intern(segment)).collect()
    }

    pub(super) fn path_text(&self, path: &[Symbol]) -> String {
        path.iter().map(|&segment| self.text(segment)).collect::<Vec<_>>().join(SEPARATOR)
    }

    pub(super) fn load(&mut self, path: &[Symbol]) -> Load {
        if let Some(load) = self.state.loads.get(path) {
            return load.clone();
        }
        if let Err(problem) = limits::MODULES.check(self.state.loads.len() + 1, None) {
            return Load::Failed(problem);
        }
        let load = match self.read(path) {
            Ok(Some(source)) => {
                self.add_unit(path.to_vec(), &[source]).map_or_else(Load::Failed, Load::Found)
            }
            Ok(None) => Load::Missing,
            Err(reason) => {
                let message = format!("cannot load the module `{}`", self.path_text(path));
                Load::Failed(Problem::error(ErrorCode::UnknownModule, None, message).note(reason))
            }
        };
        self.state.loads.insert(path.to_vec(), load.clone());
        load
    }

    /// The module that a declaration is in. An empty `path` names none.
    pub(super) fn load_parent(&mut self, path: &[Ident]) -> Load {
        if path.is_empty() { Load::Missing } else { self.load(&symbols(path)) }
    }

    fn read(&mut self, path: &[Symbol]) -> Result<Option<Source>, String> {
        let segments: Vec<_> =
            path.iter().map(|&segment| self.tree.symbols.text(segment)).collect();
        if segments != [CONSTANTS] {
            return self.loader.load(&segments);
        }
        let constants = &self.options.constants;
        let own = if constants.is_empty() { self.loader.load(&segments)? } else { None };
        let lines = constants.iter().map(|(name, value)| format!("const {name} = {value};\n"));
        Ok(own.or_else(|| {
            Some(Source::new(
                "<constants>",
                "@!wildcardable;\n".to_owned() + &lines.collect::<String>(),
            ))
        }))
    }

    /// Constants become WGSL text, so each must be no more than a name and a literal.
    pub(super) fn check_constants(&self) -> Result<(), Problem> {
        let is_valid = |(name, value): &(&String, &String)| {
            wgslc_syntax::is_identifier(name) && wgslc_syntax::is_literal(value)
        };
        let Some((name, value)) =
            self.options.constants.iter().find(|constant| !is_valid(constant))
        else {
            return Ok(());
        };
        let message =
            format!("`{}={}` is not a valid constant", name.escape_debug(), value.escape_debug());
        Err(Problem::error(ErrorCode::InvalidLiteral, None, message)
            .help("a constant has an identifier and a literal, such as `3`, `-1.5f` or `true`"))
    }

    pub(super) fn add_unit(
        &mut self,
        path: Vec<Symbol>,
        files: &[Source],
    ) -> Result<UnitId, Problem> {
        let id = Id::from_index(self.state.units.len());
        let mut unit = Unit { path: path.clone(), ..Unit::default() };
        for source in files {
            let range = super::add_source(self.sources, source, self.problems)?;
            let is_on = |feature: &str| self.options.features.contains(feature);
            let text = &self.sources.text()[..range.end];
            let (file, extras) = wesl::parse_file(
                &mut self.tree,
                text,
                range.start,
                &is_on,
                self.options.unscoped_blocks,
            );
            self.add_file(id, &mut unit, file, extras);
        }
        self.bind_names(&mut unit);
        self.state.loads.insert(path, Load::Found(id));
        Ok(self.state.units.push(unit))
    }

    fn add_file(&mut self, id: UnitId, unit: &mut Unit, file: File, extras: Extras) {
        let visibility_at = |start| extras.visibilities.get(&start).copied();
        // Libraries that were written before WESL had visibility mark nothing, and hide nothing.
        let marks_public = extras.visibilities.values().any(|&mark| mark == Visibility::Public);
        let unmarked = if marks_public { Visibility::Package } else { Visibility::Public };
        for declaration in file.declarations {
            let item = UnitItem {
                declaration,
                unit: id,
                visibility: visibility_at(declaration.span.start).unwrap_or(unmarked),
                interface: self.interface_of(&declaration),
                is_emptied: declaration
                    .kind
                    .name()
                    .is_some_and(|name| extras.emptied.binary_search(&name.span).is_ok()),
                is_reached: false,
                spelling: declaration.kind.name().map(|name| name.symbol),
            };
            unit.problems.extend(private_interface(&item));
            unit.items = self.state.items.append(unit.items, item);
        }
        for wesl::Import { path, name, statement } in extras.imports {
            let is_public = visibility_at(statement).is_some();
            let import = UnitImport {
                unit: id,
                path,
                name,
                statement,
                is_public,
                is_used: false,
                target: None,
            };
            unit.imports = self.state.imports.append(unit.imports, import);
        }
        unit.is_broken |= !file.errors.is_empty();
        unit.problems.extend(file.errors.into_iter().map(Problem::from));
        unit.directives.extend(file.directives);
        unit.filters.extend(extras.filters);
        unit.disabled.extend(extras.disabled.iter().map(|name| (name.symbol, name.span)));
        unit.has_conditional_block |= extras.has_conditional_block;
        unit.is_wildcardable |= extras.is_wildcardable;
        self.state.features.extend(extras.features);
    }

    fn interface_of(&self, declaration: &Declaration) -> Option<InterfaceKind> {
        match declaration.kind {
            DeclarationKind::Variable(Variable { keyword: Keyword::Override, .. }) => {
                Some(InterfaceKind::Override)
            }
            DeclarationKind::Variable(Variable { keyword: Keyword::Var, template, .. }) => {
                let is_own = matches!(self.word_at(template, 0), Some("private" | "workgroup"));
                (!is_own).then_some(InterfaceKind::Resource)
            }
            _ => self.tree.attributes[declaration.attributes]
                .iter()
                .any(|attribute| Stage::from_name(self.text(attribute.name.symbol)).is_some())
                .then_some(InterfaceKind::EntryPoint),
        }
    }

    fn bind_names(&self, unit: &mut Unit) {
        for binding in unit.bindings() {
            let Some(name) = self.name_of(binding) else { continue };
            let Some(first) = unit.names.insert(name.symbol, binding) else { continue };
            let verb = match (first, binding) {
                (ScopeEntry::Import(first), ScopeEntry::Import(second))
                    if self.is_repeated(first, second) =>
                {
                    continue;
                }
                (ScopeEntry::Import(_), ScopeEntry::Import(_)) => "imported twice",
                (ScopeEntry::Item(_), ScopeEntry::Item(_)) => "declared twice",
                _ => "both imported and declared",
            };
            let message = format!("`{}` is {verb}", self.text(name.symbol));
            let problem = Problem::error(ErrorCode::Redeclaration, name.span, message)
                .label(self.name_of(first).map(|first| first.span), "first here");
            unit.problems.push(match first {
                ScopeEntry::Import(_) => problem.help("import it under another name with `as`"),
                ScopeEntry::Item(_) => problem,
            });
        }
    }

    fn is_repeated(&self, first: ImportId, second: ImportId) -> bool {
        let [first, second] = [first, second].map(|id| &self.state.imports[id]);
        let symbol = |segment: &Ident| segment.symbol;
        first.is_public == second.is_public
            && first.path.iter().map(symbol).eq(second.path.iter().map(symbol))
    }

    pub(super) fn name_of(&self, binding: ScopeEntry) -> Option<Ident> {
        match binding {
            ScopeEntry::Item(id) => self.state.items[id].declaration.kind.name(),
            ScopeEntry::Import(id) => self.state.imports[id].name,
        }
    }

    pub(super) fn report_unit(&mut self, id: UnitId) {
        let problems = std::mem::take(&mut self.state.units[id].problems);
        problems.into_iter().for_each(|problem| self.report(problem));
    }
}

fn private_interface(item: &UnitItem) -> Option<Problem> {
    let what = match item.interface.filter(|_| item.visibility == Visibility::Private)? {
        InterfaceKind::EntryPoint => "an entry point",
        InterfaceKind::Resource => "a resource",
        InterfaceKind::Override => return None,
    };
    let message = format!("{what} cannot be `private`, because the host must see it");
    Some(Problem::error(ErrorCode::NotVisible, item.declaration.kind.name()?.span, message))
}
