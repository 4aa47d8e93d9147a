//! Run-time indices into array and matrix values.
//!
//! ```wgsl
//! let row = rows(); let x = row[i] + TABLE[i];
//! // becomes
//! var<private> TABLE = array(1.0, 2.0);
//! let row = rows(); var row_copy = row; let x = row_copy[i] + TABLE[i];
//! ```
//!
//! SPIR-V indexes a value only with literals, so the value must be put in memory first. A constant
//! goes in one private variable for the whole module, and a `let` or a parameter in one variable
//! beside its declaration, so that a loop does not copy a table on each turn.

use foldhash::HashMap;

use crate::ast::*;
use crate::transform::toolkit::{Builder, Rewrite, Term, rewrite};

pub fn index_values_in_memory(shader: &mut Shader) {
    if shader.contains(Constructs::INDEX) {
        rewrite(shader, &mut IndexedCopies::default());
    }
}

#[derive(Default)]
struct IndexedCopies {
    tables: HashMap<Value, GlobalId>,
    /// The indexed locals of the open function, each with its copy once that is declared.
    locals: HashMap<LocalId, Option<ExprId>>,
}

/// The array or matrix value that `id` indexes at run time, if it does.
fn indexed_value(exprs: &Exprs, id: ExprId) -> Option<ExprId> {
    let ExprKind::Index(base, index) = exprs[id].kind else { return None };
    let is_dynamic = exprs.constant(index).is_none() && !exprs[base].ty.is_vector();
    (is_dynamic && !exprs.is_place(base)).then_some(base)
}

impl Rewrite for IndexedCopies {
    fn applies_to(&mut self, _: FunctionId, Function { exprs, constructs, .. }: &Function) -> bool {
        if !constructs.contains(Constructs::INDEX) {
            return false;
        }
        self.locals = HashMap::default();
        let mut applies = false;
        for value in exprs.nodes.ids().filter_map(|id| indexed_value(exprs, id)) {
            applies = true;
            if let ExprKind::Local(local) = exprs[exprs.root(value)].kind {
                self.locals.insert(local, None);
            }
        }
        applies
    }

    fn begin(&mut self, b: &Builder) {
        let parameters = b.function().parameters.clone();
        parameters.iter().for_each(|parameter| self.copy_if_indexed(b, parameter.local));
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) {
        let StmtKind::Let(local, _) = stmt.kind else { return b.keep(stmt) };
        b.keep(stmt);
        self.copy_if_indexed(b, local);
    }

    fn expr<'b>(&mut self, term: Term<'b>) -> Option<Term<'b>> {
        let value = indexed_value(&term.b.function().exprs, term.id)?;
        if term.b.term(value).root().constant().is_some_and(Value::is_zero) {
            return Some(term.b.zero(term.ty));
        }
        Some(self.place_of(term).load())
    }
}

impl IndexedCopies {
    fn copy_if_indexed(&mut self, b: &Builder, local: LocalId) {
        if let Some(copy) = self.locals.get_mut(&local) {
            let Local { name, ty } = b.function().locals[local];
            *copy = Some(b.var(name, ty, Some(b.local(local))).id);
        }
    }

    /// Turns a chain of members and indices into a place, by putting what it starts from in memory.
    fn place_of<'b>(&mut self, value: Term<'b>) -> Term<'b> {
        let b = value.b;
        match value.kind() {
            ExprKind::Member(base, member) => self.place_of(b.term(base)).part(member),
            ExprKind::Index(base, index) => self.place_of(b.term(base)).index(b.term(index)),
            ExprKind::Load(place) => b.term(place),
            ExprKind::Constant(table) => {
                b.global(*self.tables.entry(table).or_insert_with(|| declare_table(b, table)))
            }
            ExprKind::Local(local) if let Some(&Some(copy)) = self.locals.get(&local) => {
                b.term(copy)
            }
            _ => b.var("indexed", value.ty, Some(value)),
        }
    }
}

fn declare_table(b: &Builder, table: Value) -> GlobalId {
    let mut shader = b.shader_mut();
    let name = shader.constants.name(table).unwrap_or("table".into());
    let variable = Global::new(name, AddressSpace::Private, table.ty);
    shader.globals.push(Global { initializer: Some(table), ..variable })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transform::testing::check;

    #[test]
    fn constants_locals_and_temporaries() {
        let source = "
            const TABLE = array(1.0f, 2.0f);
            fn pick(rows: array<array<f32, 2>, 2>, i: u32) -> f32 {
                let first = rows[0];
                return rows[i][i] + first[i] + TABLE[i] * TABLE[1 - i] + array(first[0], 3)[i];
            }
            @compute @workgroup_size(1) fn main() { let x = pick(array(TABLE, TABLE), 1); }";
        check!(source, index_values_in_memory);
    }
}
