//! From a name or a path, as a module writes it, to a declaration.

use wgslc_syntax::Symbol;
use wgslc_syntax::tree::Ident;
use wgslc_syntax::wesl::{SEPARATOR, Visibility};

use super::Linker;
use super::unit::{ImportId, ItemId, Load, ScopeEntry, UnitId};
use crate::base::Span;
use crate::diagnostics::{ErrorCode, Problem};
use crate::{limits, scope};

#[derive(Clone, Copy)]
pub enum Referent {
    Item(ItemId),
    Predeclared,
    /// An error has been reported.
    Invalid,
}

impl Linker<'_> {
    /// What `name`, which may be a path, means at the scope of `unit`.
    pub(super) fn meaning(&mut self, unit: UnitId, name: Ident) -> Referent {
        if let Some(&meaning) = self.state.meanings.get(&(unit, name.symbol)) {
            return meaning;
        }
        let item = |item: Option<ItemId>| item.map_or(Referent::Invalid, Referent::Item);
        let meaning = match self.state.units[unit].names.get(&name.symbol).copied() {
            Some(binding) => item(self.bound_item(binding)),
            None if self.text(name.symbol).contains(SEPARATOR) => {
                item(self.qualified_item(unit, name))
            }
            None if let Some(found) = self.wildcard_item(unit, name) => item(found),
            None if scope::is_predeclared(self.text(name.symbol)) => {
                self.state.predeclared.insert(name.symbol);
                Referent::Predeclared
            }
            None => {
                self.unknown_name(unit, name);
                return Referent::Invalid;
            }
        };
        self.state.meanings.insert((unit, name.symbol), meaning);
        meaning
    }

    pub(super) fn bound_item(&mut self, binding: ScopeEntry) -> Option<ItemId> {
        match binding {
            ScopeEntry::Item(item) => Some(item),
            ScopeEntry::Import(import) => self.imported_item(import),
        }
    }

    fn qualified_item(&mut self, unit: UnitId, name: Ident) -> Option<ItemId> {
        let mut path = self.segments(name);
        if let Some(&ScopeEntry::Import(id)) = self.state.units[unit].names.get(&path[0].symbol) {
            self.state.imports[id].is_used = true;
            path.splice(..1, self.state.imports[id].path.iter().copied());
        }
        let binding = self.follow(unit, &path)?;
        self.bound_item(binding)
    }

    fn segments(&mut self, path: Ident) -> Vec<Ident> {
        let text = self.text(path.symbol).to_owned();
        let has_gaps = text.len() != path.span.range().len();
        let mut start = path.span.start;
        let segment = |segment: &str| {
            let span = Span::new(start, start + segment.len() as u32);
            start = span.end + SEPARATOR.len() as u32;
            Ident {
                symbol: self.tree.symbols.intern(segment),
                span: if has_gaps { path.span } else { span },
            }
        };
        text.split(SEPARATOR).map(segment).collect()
    }

    /// The declaration that an import names, through any chain of re-exports.
    pub(super) fn imported_item(&mut self, mut id: ImportId) -> Option<ItemId> {
        let mut chain = Vec::new();
        let item = loop {
            let import = &mut self.state.imports[id];
            if let Some(target) = import.target {
                if chain.contains(&id) {
                    let span = import.path.last().map(|last| last.span);
                    self.report(Problem::error(
                        ErrorCode::Recursion,
                        span,
                        "this import leads back to itself",
                    ));
                }
                break target;
            }
            (import.target, import.is_used) = (Some(None), true);
            chain.push(id);
            let (unit, path) = (import.unit, import.path.clone());
            match self.follow(unit, &path) {
                Some(ScopeEntry::Import(next)) => id = next,
                Some(ScopeEntry::Item(item)) => break self.check_reexport(id, item),
                None => break None,
            }
        };
        chain.into_iter().for_each(|id| self.state.imports[id].target = Some(item));
        item
    }

    fn check_reexport(&mut self, import: ImportId, id: ItemId) -> Option<ItemId> {
        let (import, item) = (&self.state.imports[import], &self.state.items[id]);
        if import.is_public && item.visibility != Visibility::Public {
            let name = *import.path.last()?;
            let message = format!(
                "`{}` is not `public`, so it cannot be re-exported",
                self.text(name.symbol)
            );
            let declared = item.declaration.kind.name().map(|name| name.span);
            self.report(
                Problem::error(ErrorCode::NotVisible, name.span, message)
                    .label(declared, "declared here"),
            );
        }
        Some(id)
    }

    /// What the module that `path` leads into has under its last segment.
    fn follow(&mut self, from: UnitId, path: &[Ident]) -> Option<ScopeEntry> {
        let path = self.absolute(from, path).map_err(|problem| self.report(problem)).ok()?;
        let (&name, module) = path.split_last()?;
        let load = self.load_parent(module);
        let binding = match load {
            Load::Found(unit) => self.state.units[unit].names.get(&name.symbol).copied(),
            _ => None,
        };
        match (binding, load) {
            (Some(binding), _) if self.is_visible(binding, from) => return Some(binding),
            (Some(binding), _) => self.not_visible(binding, name),
            _ if self.is_saturated() || self.report_if_module(&path) => {}
            (_, Load::Found(unit)) => self.unknown_item(unit, from, name),
            (_, load) => self.unknown_module(module, name.span, load),
        }
        None
    }

    /// `path` with a package's name in place of `package` and `super`.
    pub(super) fn absolute(&self, from: UnitId, path: &[Ident]) -> Result<Vec<Ident>, Problem> {
        let own = &self.state.units[from].path;
        let supers = path.iter().take_while(|segment| self.text(segment.symbol) == "super").count();
        let (kept, rest) = match self.text(path[0].symbol) {
            "package" => (1, &path[1..]),
            _ if supers == 0 => (0, path),
            _ if supers < own.len() => (own.len() - supers, &path[supers..]),
            _ => {
                let problem = Problem::error(
                    ErrorCode::InvalidImport,
                    path[own.len() - 1].span,
                    "this `super` leaves the package",
                );
                return Err(problem.help("move the package's root up with `--package-root DIR`"));
            }
        };
        if let Some(keyword) =
            rest.iter().find(|segment| matches!(self.text(segment.symbol), "package" | "super"))
        {
            let message = format!("`{}` can only start a path", self.text(keyword.symbol));
            return Err(Problem::error(ErrorCode::InvalidImport, keyword.span, message));
        }
        limits::PATH_SEGMENTS.check(kept + rest.len(), path[0].span)?;
        for segment in rest {
            limits::SEGMENT_BYTES.check(self.text(segment.symbol).len(), segment.span)?;
        }
        let anchor = own[..kept].iter().map(|&symbol| Ident { symbol, span: path[0].span });
        Ok(anchor.chain(rest.iter().copied()).collect())
    }

    pub(super) fn is_visible(&self, binding: ScopeEntry, from: UnitId) -> bool {
        let item = match binding {
            ScopeEntry::Item(id) => &self.state.items[id],
            ScopeEntry::Import(id) => return self.state.imports[id].is_public,
        };
        match item.visibility {
            Visibility::Private => item.unit == from,
            Visibility::Package => self.share_package(item.unit, from),
            Visibility::Public => true,
        }
    }

    pub(super) fn share_package(&self, one: UnitId, other: UnitId) -> bool {
        self.state.units[one].path[0] == self.state.units[other].path[0]
    }
}

pub fn symbols(path: &[Ident]) -> Vec<Symbol> {
    path.iter().map(|segment| segment.symbol).collect()
}
