//! Names for all that is declared outside a function.

use super::named_constants::{ConstantNames, name_constants};
use super::{ByType, Identifier, Namer, Usage};
use crate::ast::Shader;
use crate::types::{Type, TypeKind, Value};

/// The spelling of everything at module scope. What the shader does not use has none.
pub struct ModuleNames<'a> {
    pub globals: Vec<Identifier>,
    pub functions: Vec<Identifier>,
    /// By [`Shader::kept_overrides`].
    pub overrides: Vec<Identifier>,
    /// Each structure's name, then its members'.
    structs: Vec<Identifier>,
    /// Where a structure's names start.
    starts: ByType<u32>,
    /// By [`Value::composite_index`], for the constants in [`Usage::tables`].
    tables: Vec<Identifier>,
    pub(super) constants: Option<ConstantNames<'a>>,
}

impl<'a> ModuleNames<'a> {
    pub(super) fn unnamed(shader: &Shader) -> Self {
        Self {
            globals: vec![Identifier::default(); shader.globals.len()],
            functions: vec![Identifier::default(); shader.functions.len()],
            overrides: Vec::new(),
            structs: Vec::new(),
            starts: ByType::new(&shader.types),
            tables: Vec::new(),
            constants: None,
        }
    }

    /// Entry points choose first, then the rest of what a host may look up by name.
    pub(super) fn choose(&mut self, shader: &'a Shader, usage: &Usage, namer: &mut Namer) {
        let text = |name| shader.names.text(name);
        for entry in &shader.entry_points {
            self.functions[entry.function.index()] =
                namer.claim_for_host(shader.name_in_output(entry));
        }
        for kept in &shader.kept_overrides {
            self.overrides.push(namer.claim(text(kept.name)));
        }
        for &id in &usage.globals {
            self.globals[id.index()] = namer.claim(text(shader.globals[id].name));
        }
        if !usage.structures.is_empty() {
            self.name_structures(shader, usage, namer);
        }
        for &id in &usage.functions {
            if self.functions[id.index()].is_empty() {
                self.functions[id.index()] = namer.claim(text(shader.functions[id].name));
            }
        }
        if !usage.tables.is_empty() {
            self.name_tables(shader, &usage.tables, namer);
        }
        if !usage.constants.is_empty() {
            self.constants = Some(name_constants(shader, &usage.constants, namer));
        }
    }

    /// A member may share its name with anything but a sibling or a type.
    fn name_structures(&mut self, shader: &Shader, usage: &Usage, namer: &mut Namer) {
        let Shader { names, types, .. } = shader;
        self.structs.resize(usage.structures.len() + usage.member_count, Identifier::default());
        let mut start = 0;
        for &ty in &usage.structures {
            let TypeKind::Struct(id) = types.kind(ty) else { continue };
            self.starts.set(ty, start as u32);
            self.structs[start] = namer.claim(names.text(types.structure(id).name));
            start += 1 + types.members_of(id).len();
        }
        namer.in_structures(|namer| {
            usage.structures.iter().for_each(|&ty| _ = namer.reserve(self.structure(ty)));
            let types_only = namer.scope();
            for &ty in &usage.structures {
                let chosen = &mut self.structs[self.starts.get(ty) as usize + 1..];
                for (name, member) in chosen.iter_mut().zip(types.members(ty)) {
                    *name = namer.claim(names.text(member.name));
                }
                namer.release(types_only);
            }
        });
    }

    fn name_tables(&mut self, shader: &Shader, tables: &[Value], namer: &mut Namer) {
        let Shader { names, types, constants, .. } = shader;
        self.tables.resize(constants.count(), Identifier::default());
        for &table in tables {
            let fallback = if types.elements(table.ty).is_some() { "table" } else { "preset" };
            let name = namer.claim(constants.name(table).map_or(fallback, |it| names.text(it)));
            if let Some(index) = table.composite_index() {
                self.tables[index] = name;
            }
        }
    }

    pub fn structure(&self, ty: Type) -> Identifier {
        self.structs[self.starts.get(ty) as usize]
    }

    pub fn member(&self, ty: Type, index: usize) -> Identifier {
        self.structs[self.starts.get(ty) as usize + 1 + index]
    }

    pub fn table(&self, value: Value) -> Option<Identifier> {
        self.tables.get(value.composite_index()?).copied().filter(|name| !name.is_empty())
    }
}
