//! Names for all that is declared outside a function.

use std::borrow::Cow;

use super::named_constants::{ConstantNames, name_constants};
use super::{ByType, Dialect, Namer, Usage};
use crate::ast::Shader;
use crate::types::{Type, TypeKind, Value};

/// The spelling of everything at module scope. What the shader does not use has none.
pub struct ModuleNames<'a> {
    pub globals: Vec<Cow<'a, str>>,
    pub functions: Vec<Cow<'a, str>>,
    /// By [`Shader::kept_overrides`].
    pub overrides: Vec<Cow<'a, str>>,
    /// Each structure's name, then its members'.
    structs: Vec<Cow<'a, str>>,
    /// Where a structure's names start.
    starts: ByType<u32>,
    /// By [`Value::composite_index`], for the constants in [`Usage::tables`].
    tables: Vec<Cow<'a, str>>,
    pub(super) constants: ConstantNames<'a>,
}

impl<'a> ModuleNames<'a> {
    /// Entry points choose first, then the rest of what a host may look up by name.
    pub(super) fn new<D: Dialect>(
        shader: &'a Shader,
        usage: &Usage,
        namer: &mut Namer<'a>,
    ) -> Self {
        let text = |name| shader.names.text(name);
        let unnamed = |count| std::iter::repeat_with(Cow::default).take(count).collect();
        let mut names = Self {
            globals: unnamed(shader.globals.len()),
            functions: unnamed(shader.functions.len()),
            overrides: Vec::new(),
            structs: Vec::new(),
            starts: ByType::new(&shader.types),
            tables: unnamed(if usage.tables.is_empty() { 0 } else { shader.constants.count() }),
            constants: ConstantNames::default(),
        };
        for entry in &shader.entry_points {
            names.functions[entry.function.index()] =
                namer.claim_for_host(shader.name_in_output(entry));
        }
        names.overrides.extend(shader.kept_overrides.iter().map(|it| namer.claim(text(it.name))));
        for &id in &usage.globals {
            names.globals[id.index()] = namer.claim(text(shader.globals[id].name));
        }
        let structure = |&ty: &Type| match shader.types.kind(ty) {
            TypeKind::Struct(id) => Some((ty, namer.claim(text(shader.types.structure(id).name)))),
            _ => None,
        };
        let structures = usage.types.iter().filter_map(structure).collect();
        for &id in &usage.functions {
            if names.functions[id.index()].is_empty() {
                names.functions[id.index()] = namer.claim(text(shader.functions[id].name));
            }
        }
        for &table in &usage.tables {
            let fallback =
                if shader.types.elements(table.ty).is_some() { "table" } else { "preset" };
            let name = namer.claim(shader.constants.name(table).map_or(fallback, text));
            if let Some(index) = table.composite_index() {
                names.tables[index] = name;
            }
        }
        if !usage.constants.is_empty() {
            names.constants = name_constants(shader, &usage.constants, namer);
        }
        names.name_members::<D>(shader, structures);
        names
    }

    /// A member may share its name with anything but a sibling or a type.
    fn name_members<D: Dialect>(
        &mut self,
        shader: &'a Shader,
        structures: Vec<(Type, Cow<'a, str>)>,
    ) {
        let initial = shader.strip_names.then_some('m');
        let counts = structures.iter().map(|&(ty, _)| shader.types.members(ty).len());
        self.structs.reserve_exact(structures.len() + counts.clone().sum::<usize>());
        let capacity = structures.len() + counts.max().unwrap_or(0);
        let mut namer = Namer::new(D::is_reserved_in_structures, capacity).stripping(initial);
        structures.iter().for_each(|(_, name)| namer.reserve(name.clone()));
        let types_only = namer.scope();
        for (ty, name) in structures {
            self.starts.set(ty, self.structs.len() as u32);
            self.structs.push(name);
            let hints = shader.types.members(ty).iter().map(|it| shader.names.text(it.name));
            // The members of a user's structure are distinct already.
            let is_users = matches!(shader.types.kind(ty),
                TypeKind::Struct(id) if shader.types.structure(id).name.span().is_some());
            if is_users && hints.clone().all(|hint| namer.is_available(hint)) {
                self.structs.extend(hints.map(Cow::from));
            } else {
                self.structs.extend(hints.map(|hint| namer.claim(hint)));
                namer.release(types_only);
            }
        }
    }

    pub fn structure(&self, ty: Type) -> &Cow<'a, str> {
        &self.structs[self.starts.get(ty) as usize]
    }

    pub fn member(&self, ty: Type, index: usize) -> &Cow<'a, str> {
        &self.structs[self.starts.get(ty) as usize + 1 + index]
    }

    pub fn table(&self, value: Value) -> Option<&Cow<'a, str>> {
        self.tables.get(value.composite_index()?).filter(|name| !name.is_empty())
    }
}
