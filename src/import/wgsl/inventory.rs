//! Finds what a program uses, so that only that is named and declared.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use foldhash::HashSet;
use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::types::WgslStruct;
use super::{Helper, Kind, Length, WgslExpr, WgslProgram, WgslStmt, WgslType};
use crate::builtins::{Builtin, Uniformity};
use crate::types::Scalar;

#[derive(Default)]
pub struct Inventory {
    pub extensions: BTreeSet<&'static str>,
    /// The diagnostic rules that could fire.
    pub rules: BTreeSet<&'static str>,
    pub structs: BTreeMap<usize, Rc<WgslStruct>>,
    pub globals: BTreeSet<usize>,
    pub helpers: IndexSet<Rc<Helper>, RandomState>,
    pub builtins: HashSet<Builtin>,
}

impl Inventory {
    pub fn of(program: &WgslProgram) -> Self {
        let mut all = Self { extensions: program.extensions.clone(), ..Self::default() };
        for function in &program.functions {
            function.workgroup_size.iter().for_each(|size| all.expr(size));
            function.parameters.iter().for_each(|&(local, _)| all.ty(&function.locals[local].ty));
            function.result.iter().for_each(|(ty, _)| all.ty(ty));
            let mut visit = |stmt: &WgslStmt| {
                if let WgslStmt::Declare { local, .. } = *stmt {
                    all.ty(&function.locals[local].ty);
                }
                stmt.parts().0.into_iter().for_each(|expr| all.expr(expr));
            };
            function.body.iter().for_each(|stmt| stmt.walk(&mut visit));
        }
        // A global refers only to earlier ones.
        for (index, global) in program.globals.iter().enumerate().rev() {
            if global.is_public() || all.globals.contains(&index) {
                all.globals.insert(index);
                all.ty(&global.ty);
                global.value.iter().for_each(|value| all.expr(value));
            }
        }
        all
    }

    fn expr(&mut self, expr: &WgslExpr) {
        expr.walk(&mut |expr| {
            self.ty(&expr.ty);
            match &expr.kind {
                &Kind::Global(index) => _ = self.globals.insert(index),
                Kind::Helper(helper) => _ = self.helpers.insert(Rc::clone(helper)),
                &Kind::Builtin(builtin) => self.builtin(builtin),
                _ => {}
            }
        });
    }

    fn builtin(&mut self, builtin: Builtin) {
        self.builtins.insert(builtin);
        let row = builtin.row();
        let directive = row.extension.filter(|it| it.needs_enable() && !it.is_host_only());
        self.extensions.extend(directive.map(|extension| extension.name()));
        self.rules.extend(match row.uniformity {
            Uniformity::Derivative => Some("derivative_uniformity"),
            Uniformity::Reduction | Uniformity::Exchange | Uniformity::RelativeExchange => {
                Some("subgroup_uniformity")
            }
            _ => None,
        });
    }

    fn ty(&mut self, ty: &WgslType) {
        match ty {
            WgslType::Struct(structure) if !self.structs.contains_key(&structure.index) => {
                self.structs.insert(structure.index, Rc::clone(structure));
                structure.members.iter().for_each(|member| self.ty(&member.ty));
            }
            WgslType::Array(element, length) => {
                if let Length::Override(index) = *length {
                    self.globals.insert(index);
                }
                self.ty(element);
            }
            WgslType::BindingArray(element, _) => {
                self.extensions.insert("wgpu_binding_array");
                self.ty(element);
            }
            WgslType::Pointer(_, pointee, _) => self.ty(pointee),
            _ if ty.scalar() == Some(Scalar::F16) => _ = self.extensions.insert("f16"),
            _ if ty.scalar() == Some(Scalar::U16) => _ = self.extensions.insert("wgpu_int16"),
            _ => {}
        }
    }
}
