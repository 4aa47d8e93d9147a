//! How each variable, `let` and parameter is used, which decides where it is kept.

use bitflags::bitflags;

use crate::ast::{
    Constructs, ExprId, ExprKind, Function, FunctionId, GlobalId, LocalId, Shader, Stmt, StmtKind,
    walk_stmts,
};

bitflags! {
    #[derive(Clone, Copy, Default)]
    pub struct VariableUse: u8 {
        /// It may change after it is declared.
        const WRITTEN = 1;
        /// An array or a matrix in it may be indexed at run time.
        const INDEXED = 2;
        const POINTED_TO = 4;
    }
}

pub struct VariableUses {
    /// The module's variables, and then the locals of each function.
    all: Vec<VariableUse>,
    /// By function: where its locals start, and whether it returns before its last statement.
    functions: Vec<(usize, bool)>,
    /// Whether any function indexes through a pointer at run time.
    indexes_pointers: bool,
}

impl VariableUses {
    pub fn of(shader: &Shader) -> Self {
        let locals: usize = shader.functions.items().iter().map(|it| it.locals.len()).sum();
        let all = vec![VariableUse::empty(); shader.globals.len() + locals];
        let mut uses = Self { all, functions: Vec::new(), indexes_pointers: false };
        let mut start = shader.globals.len();
        for function in shader.functions.items() {
            uses.note_function(function, start);
            start += function.locals.len();
        }
        uses
    }

    pub fn global(&self, id: GlobalId) -> VariableUse {
        self.at(id.index())
    }

    pub fn local(&self, function: FunctionId, id: LocalId) -> VariableUse {
        self.at(self.functions[function.index()].0 + id.index())
    }

    pub fn returns_early(&self, function: FunctionId) -> bool {
        self.functions[function.index()].1
    }

    fn at(&self, position: usize) -> VariableUse {
        match self.all[position] {
            own if self.indexes_pointers && own.contains(VariableUse::POINTED_TO) => {
                own | VariableUse::INDEXED
            }
            own => own,
        }
    }

    /// Dead nodes count too, which does no harm.
    fn note_function(&mut self, Function { exprs, body, constructs, .. }: &Function, start: usize) {
        let mut note = |id: ExprId, how: VariableUse| match exprs[exprs.root(id)].kind {
            ExprKind::Global(global) => self.all[global.index()] |= how,
            ExprKind::Variable(local) | ExprKind::Local(local) => {
                self.all[start + local.index()] |= how;
            }
            ExprKind::Deref(_) => self.indexes_pointers |= how.contains(VariableUse::INDEXED),
            _ => {}
        };
        let mut returns = 0;
        walk_stmts(body, &mut |stmt| match stmt.kind {
            StmtKind::Assign { place, .. } => note(place, VariableUse::WRITTEN),
            StmtKind::Return(_) => returns += 1,
            _ => {}
        });
        let ends_with_return = matches!(body.last(), Some(Stmt { kind: StmtKind::Return(_), .. }));
        self.functions.push((start, returns > usize::from(ends_with_return)));
        if !constructs.intersects(Constructs::INDEX | Constructs::POINTER | Constructs::INTRINSIC) {
            return;
        }
        for expr in exprs.nodes.items() {
            match expr.kind {
                ExprKind::Index(base, index)
                    if !exprs[base].ty.is_vector() && exprs.constant(index).is_none() =>
                {
                    note(base, VariableUse::INDEXED);
                }
                ExprKind::AddressOf(place) => {
                    note(place, VariableUse::WRITTEN | VariableUse::POINTED_TO);
                }
                ExprKind::Intrinsic(_, operands) => {
                    exprs[operands].iter().for_each(|&out| note(out, VariableUse::WRITTEN));
                }
                _ => {}
            }
        }
    }
}
