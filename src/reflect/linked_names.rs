//! The names that declarations have once WESL modules are linked.
//!
//! A program keeps the names of structures and constants as they were written, for messages. Two
//! modules may use the same one, and reflection refers to things by name alone.

use std::borrow::Cow;

use foldhash::HashMap;

use crate::ast::Program;
use crate::types::{Name, Types};

pub struct LinkedNames<'a> {
    changed: HashMap<Name, Name>,
    /// The program's, with each structure under its linked name.
    pub types: Cow<'a, Types>,
}

impl<'a> LinkedNames<'a> {
    pub fn of(program: &'a Program) -> Self {
        let changed: HashMap<_, _> = program.names.linked().collect();
        let mut types = Cow::Borrowed(&program.types);
        if !changed.is_empty() {
            types.to_mut().rename_structures(|name| *changed.get(&name).unwrap_or(&name));
        }
        Self { changed, types }
    }

    pub fn name(&self, written: Name) -> Name {
        *self.changed.get(&written).unwrap_or(&written)
    }
}
