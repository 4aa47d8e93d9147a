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

pub use expr::{Effects, Helper, Kind, Phase, WgslExpr};
pub use names::WgslNames;
pub use print::{numeric_type, print};
pub use stmt::{WgslBlock, WgslCase, WgslStmt};
pub use types::{Length, Structs, WgslMember, WgslType};

use std::collections::BTreeSet;

use crate::types::{Access, AddressSpace, Stage};

#[derive(Default)]
pub struct WgslProgram {
    /// What needs an `enable` directive, besides types and builtin functions.
    pub extensions: BTreeSet<&'static str>,
    /// The names that the host knows, which are given out before all others.
    pub names: WgslNames,
    pub structs: Structs,
    pub globals: Vec<WgslGlobal>,
    pub functions: Vec<WgslFunction>,
}

pub struct WgslGlobal {
    /// Exact for what the host knows, and otherwise a hint.
    pub name: String,
    pub ty: WgslType,
    pub kind: GlobalKind,
    pub value: Option<WgslExpr>,
    /// Besides those of its kind. Each is followed by a space.
    pub attributes: &'static str,
}

#[derive(Clone, Copy)]
pub enum GlobalKind {
    Const,
    Override { id: Option<u32> },
    Variable { space: AddressSpace, access: Access, binding: Option<(u32, u32)> },
}

impl WgslGlobal {
    pub fn new(name: impl Into<String>, ty: WgslType, kind: GlobalKind) -> Self {
        Self { name: name.into(), ty, kind, value: None, attributes: "" }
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
pub struct WgslFunction {
    /// Exact for an entry point, and otherwise a hint.
    pub name: String,
    /// Functions are printed in this order, before the entry points.
    pub rank: usize,
    pub stage: Option<Stage>,
    pub workgroup_size: Vec<WgslExpr>,
    /// Whether the depth and stencil tests must come before it.
    pub tests_early: bool,
    /// Each is a local, with its attributes.
    pub parameters: Vec<(usize, String)>,
    pub result: Option<(WgslType, String)>,
    pub locals: Vec<WgslLocal>,
    pub body: WgslBlock,
}

pub struct WgslLocal {
    pub name: Option<String>,
    pub ty: WgslType,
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

impl WgslFunction {
    pub fn add_local(&mut self, name: Option<String>, ty: WgslType, role: Role) -> WgslExpr {
        self.locals.push(WgslLocal { name, ty: ty.clone(), role });
        WgslExpr::leaf(Kind::Local(self.locals.len() - 1), ty, Phase::Runtime, Effects::empty())
    }

    pub fn add_parameter(
        &mut self,
        name: Option<String>,
        ty: WgslType,
        attributes: String,
    ) -> WgslExpr {
        self.parameters.push((self.locals.len(), attributes));
        self.add_local(name, ty, Role::Parameter)
    }
}

impl WgslProgram {
    pub fn declare(&mut self, mut global: WgslGlobal) -> WgslExpr {
        if global.is_public() {
            global.name = self.names.claim(&global.name);
        }
        let (phase, changes) = match global.kind {
            GlobalKind::Const => (Phase::Const, false),
            GlobalKind::Override { .. } => (Phase::Override, false),
            GlobalKind::Variable { access, .. } => (Phase::Runtime, access.writes()),
        };
        let effects = if changes { Effects::READS } else { Effects::empty() };
        let expr =
            WgslExpr::leaf(Kind::Global(self.globals.len()), global.ty.clone(), phase, effects);
        self.globals.push(global);
        expr
    }
}
