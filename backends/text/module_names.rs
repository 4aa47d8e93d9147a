//! Names for all that is declared outside a function.

use std::borrow::Cow;

use super::{Dialect, Namer, Usage};
use crate::ast::*;

/// The spelling of everything at module scope. What the shader does not use has none.
pub struct ModuleNames<'a> {
    pub globals: Vec<Cow<'a, str>>,
    pub functions: Vec<Cow<'a, str>>,
    /// By [`Shader::kept_overrides`].
    pub overrides: Vec<Cow<'a, str>>,
    /// By [`Type::index`]: a structure's name, then its members'.
    structs: Vec<Vec<Cow<'a, str>>>,
    /// By [`Value::composite_index`], for the constants in [`Usage::tables`].
    tables: Vec<Cow<'a, str>>,
}

impl<'a> ModuleNames<'a> {
    /// Entry points choose first, then the rest of what a host may look up by name.
    pub(super) fn new<D: Dialect>(
        shader: &'a Shader,
        usage: &Usage,
        namer: &mut Namer<'a>,
    ) -> Self {
        let text = |name| shader.names.text(name);
        let mut names = Self {
            globals: vec![Cow::default(); shader.globals.len()],
            functions: vec![Cow::default(); shader.functions.len()],
            overrides: Vec::new(),
            structs: vec![Vec::new(); shader.types.count()],
            tables: vec![Cow::default(); shader.constants.count()],
        };
        for entry in &shader.entry_points {
            names.functions[entry.function.index()] = namer.claim_for_host(text(entry.name));
        }
        names.overrides.extend(shader.kept_overrides.iter().map(|it| namer.claim(text(it.name))));
        for &id in &usage.globals {
            names.globals[id.index()] = namer.claim(text(shader.globals[id].name));
        }
        for &ty in &usage.types {
            if let TypeKind::Struct(id) = shader.types.kind(ty) {
                names.structs[ty.index()].push(namer.claim(text(shader.types.structure(id).name)));
            }
        }
        for &id in &usage.functions {
            if names.functions[id.index()].is_empty() {
                names.functions[id.index()] = namer.claim(text(shader.functions[id].name));
            }
        }
        for &table in &usage.tables {
            let unnamed =
                if shader.types.elements(table.ty).is_some() { "table" } else { "preset" };
            let name = namer.claim(shader.constants.name(table).map_or(unnamed, text));
            table
                .composite_index()
                .into_iter()
                .for_each(|index| names.tables[index].clone_from(&name));
        }
        let members = Namer::new(D::is_reserved_in_structures);
        names.name_members(shader, usage, members.stripping(shader.strip_names.then_some('m')));
        names
    }

    /// A member may share its name with anything but a sibling or a type.
    fn name_members(&mut self, shader: &'a Shader, usage: &Usage, mut members: Namer<'a>) {
        self.structs
            .iter()
            .filter_map(|names| names.first())
            .for_each(|name| members.reserve(name.clone()));
        let types_only = members.scope();
        for &ty in &usage.types {
            let hints =
                shader.types.members(ty).iter().map(|member| shader.names.text(member.name));
            self.structs[ty.index()].extend(hints.map(|hint| members.claim(hint)));
            members.release(types_only);
        }
    }

    pub fn structure(&self, ty: Type) -> &Cow<'a, str> {
        &self.structs[ty.index()][0]
    }

    pub fn member(&self, ty: Type, index: usize) -> &Cow<'a, str> {
        &self.structs[ty.index()][index + 1]
    }

    pub fn table(&self, value: Value) -> Option<&Cow<'a, str>> {
        self.tables.get(value.composite_index()?).filter(|name| !name.is_empty())
    }
}
