//! A small tree of WGSL, and its printer.
//!
//! The compiler's own AST would not do: it holds only valid programs, and no `for`, `+=` or names
//! of constants, which are what make text pleasant to read.

mod build;
mod expr;
mod inventory;
mod names;
mod print;
mod stmt;
mod types;

pub use expr::{Effects, Expr, Helper, Kind, Phase};
pub use names::Names;
pub use print::{numeric_type, print};
pub use stmt::{Block, Case, Stmt};
pub use types::{Length, Member, Structs, Type};

use std::collections::BTreeSet;

use crate::ast::{Access, AddressSpace, Stage};

#[derive(Default)]
pub struct Program {
    /// What needs an `enable` directive, besides types and builtin functions.
    pub extensions: BTreeSet<&'static str>,
    /// The names that the host knows, which are given out before all others.
    pub names: Names,
    pub structs: Structs,
    pub globals: Vec<Global>,
    pub functions: Vec<Function>,
}

pub struct Global {
    /// Exact for what the host knows, and otherwise a hint.
    pub name: String,
    pub ty: Type,
    pub kind: GlobalKind,
    pub value: Option<Expr>,
}

#[derive(Clone, Copy)]
pub enum GlobalKind {
    Const,
    Override { id: Option<u32> },
    Variable { space: AddressSpace, access: Access, binding: Option<(u32, u32)> },
}

impl Global {
    pub fn new(name: impl Into<String>, ty: Type, kind: GlobalKind) -> Self {
        Self { name: name.into(), ty, kind, value: None }
    }

    /// Whether the host can refer to it. It is then declared even if nothing uses it.
    pub fn is_public(&self) -> bool {
        match self.kind {
            GlobalKind::Const => false,
            GlobalKind::Override { id } => id.is_some(),
            GlobalKind::Variable { binding, .. } => binding.is_some(),
        }
    }
}

#[derive(Default)]
pub struct Function {
    /// Exact for an entry point, and otherwise a hint.
    pub name: String,
    /// Functions are printed in this order, before the entry points.
    pub rank: usize,
    pub stage: Option<Stage>,
    pub workgroup_size: Vec<Expr>,
    /// Each is a local, with its attributes.
    pub parameters: Vec<(usize, String)>,
    pub result: Option<(Type, String)>,
    pub locals: Vec<Local>,
    pub body: Block,
}

pub struct Local {
    pub name: Option<String>,
    pub ty: Type,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Parameter,
    /// It is written on every path to a read, and within the same round of any loop around both.
    Temporary,
    /// It may keep its value from one round of a loop to the next.
    Variable,
}

impl Function {
    pub fn add_local(&mut self, name: Option<String>, ty: Type, role: Role) -> Expr {
        self.locals.push(Local { name, ty: ty.clone(), role });
        Expr::leaf(Kind::Local(self.locals.len() - 1), ty, Phase::Runtime, Effects::empty())
    }

    pub fn add_parameter(&mut self, name: Option<String>, ty: Type, attributes: String) -> Expr {
        self.parameters.push((self.locals.len(), attributes));
        self.add_local(name, ty, Role::Parameter)
    }
}

impl Program {
    pub fn declare(&mut self, mut global: Global) -> Expr {
        if global.is_public() {
            global.name = self.names.claim(&global.name);
        }
        let (phase, changes) = match global.kind {
            GlobalKind::Const => (Phase::Const, false),
            GlobalKind::Override { .. } => (Phase::Override, false),
            GlobalKind::Variable { access, .. } => (Phase::Runtime, access.writes()),
        };
        let effects = if changes { Effects::READS } else { Effects::empty() };
        let expr = Expr::leaf(Kind::Global(self.globals.len()), global.ty.clone(), phase, effects);
        self.globals.push(global);
        expr
    }
}
