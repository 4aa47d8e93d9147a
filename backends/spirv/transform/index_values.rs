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

use crate::ast::{
    Constructs, ExprId, ExprKind, Form, FunctionId, Global, GlobalId, Local, LocalId, Shader, Stmt,
    StmtKind,
};
use crate::transform::toolkit::{
    Builder, ExprRule, ExprRules, Node, Rewriter, Term, rewrite_where,
};
use crate::types::{AddressSpace, Value};

pub fn index_values_in_memory(shader: &mut Shader) {
    shader.needs(Form::OPENED | Form::PASSABLE_POINTERS);
    rewrite_where(shader, &mut IndexedCopies::default(), |copies, shader, id| {
        shader.functions[id].constructs.contains(Constructs::INDEX) && copies.survey(shader, id)
    });
}

#[derive(Default)]
struct IndexedCopies {
    tables: HashMap<Value, GlobalId>,
    /// The indexed locals of the open function, each with its copy once that is declared.
    locals: HashMap<LocalId, Option<ExprId>>,
}

/// The array or matrix value that `node` indexes at run time, if it does.
fn indexed_value(node: Node) -> Option<ExprId> {
    let ExprKind::Index(base, index) = node.kind else { return None };
    let is_dynamic = node.exprs.constant(index).is_none() && !node.at(base).ty.is_vector();
    (is_dynamic && !node.exprs.is_place(base)).then_some(base)
}

impl ExprRules for IndexedCopies {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        indexed_value(node)?;
        Some(|this, term| {
            // An index that was read from a table of zeros has become a constant since.
            let value = term.b.term(term.inspect(indexed_value)?);
            Some(match value.root().constant().is_some_and(Value::is_zero) {
                true => term.b.zero(term.ty),
                false => this.place_of(term).load(),
            })
        })
    }
}

impl Rewriter for IndexedCopies {
    fn begin(&mut self, b: &Builder) {
        let parameters = b.function().parameters.clone();
        parameters.iter().for_each(|parameter| self.copy_if_indexed(b, parameter.local));
    }

    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }

    fn stmt(&mut self, b: &Builder, stmt: Stmt) -> Option<Stmt> {
        let StmtKind::Let(local, _) = stmt.kind else { return Some(stmt) };
        b.keep(stmt);
        self.copy_if_indexed(b, local);
        None
    }
}

impl IndexedCopies {
    /// Notes the indexed locals of a function, and says whether it indexes any value.
    fn survey(&mut self, shader: &Shader, id: FunctionId) -> bool {
        let (exprs, mut has_any) = (&shader.functions[id].exprs, false);
        self.locals = HashMap::default();
        for value in shader.nodes(id).filter_map(indexed_value) {
            has_any = true;
            if let ExprKind::Local(local) = exprs[exprs.root(value)].kind {
                self.locals.insert(local, None);
            }
        }
        has_any
    }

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
