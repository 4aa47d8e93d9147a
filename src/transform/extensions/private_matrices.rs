//! Moves each `private` variable that holds a subgroup matrix into the entry points that use it.
//!
//! ```wgsl
//! var<private> sum: Tile;
//! fn double() { sum += sum; }
//! @compute @workgroup_size(32) fn main() { double(); }
//! // becomes
//! fn double(sum: ptr<function, Tile>) { *sum += *sum; }
//! @compute @workgroup_size(32) fn main() { var sum: Tile; double(&sum); }
//! ```
//!
//! Only wgpu's spelling has such variables. The targets then meet matrices in functions alone.

use foldhash::HashMap;

use crate::ast::{ExprKind, Form, FunctionId, Global, GlobalId, LocalId, Shader};
use crate::diagnostics::Problem;
use crate::limits;
use crate::transform::pointer_parameters::specialize_on_globals;
use crate::transform::toolkit::{Builder, ExprRule, ExprRules, Node, Rewriter, Term, edit};
use crate::types::{Access, AddressSpace, Contents, Io};

pub fn localize_private_matrices(shader: &mut Shader) -> Result<(), Problem> {
    shader.needs(Form::OPENED).precedes(Form::PASSABLE_POINTERS);
    let holds_matrix = |global: &Global| shader.types.holds(global.ty, Contents::SUBGROUP_MATRIX);
    let is_moved: Vec<_> = shader.globals.items().iter().map(holds_matrix).collect();
    if !is_moved.contains(&true) {
        return Ok(());
    }
    // A pointer into one would change its address space.
    specialize_on_globals(shader, |id| is_moved[id.index()])?;
    let mut declared: HashMap<FunctionId, Vec<GlobalId>> = HashMap::default();
    for entry in &mut shader.entry_points {
        let own = entry.globals.extract_if(.., |id| is_moved[id.index()]);
        declared.insert(entry.function, own.collect());
    }
    let mut mover = MatrixMover { is_moved, ..MatrixMover::default() };
    for id in shader.callees_first() {
        mover.declared = declared.remove(&id).unwrap_or_default();
        edit(shader, |b| b.walk_function(id, &mut mover));
        mover.passed.insert(id, mover.pointers.drain(..).map(|(global, _)| global).collect());
        let function = &shader.functions[id];
        limits::PARAMETERS.check(function.parameters.len(), function.name.span())?;
    }
    Ok(())
}

#[derive(Default)]
struct MatrixMover {
    /// By variable.
    is_moved: Vec<bool>,
    /// What the last parameters of each finished function stand for.
    passed: HashMap<FunctionId, Vec<GlobalId>>,
    /// Those that the open function is to declare, if it is an entry point.
    declared: Vec<GlobalId>,
    /// What it has declared for them.
    variables: HashMap<GlobalId, LocalId>,
    /// The parameters that it has been given, otherwise.
    pointers: Vec<(GlobalId, LocalId)>,
}

impl MatrixMover {
    fn place_of<'b>(&mut self, b: &'b Builder, id: GlobalId) -> Term<'b> {
        if let Some(&variable) = self.variables.get(&id) {
            return b.variable(variable);
        }
        let known = self.pointers.iter().find(|(other, _)| *other == id).map(|it| it.1);
        let pointer = known.unwrap_or_else(|| {
            let Global { name, ty, .. } = b.shader().globals[id];
            let ty = b.shader_mut().types.pointer(AddressSpace::Function, Access::ReadWrite, ty);
            let pointer = b.function_mut().add_parameter(name, ty, Io::default());
            self.pointers.push((id, pointer));
            pointer
        });
        b.local(pointer).deref()
    }
}

impl Rewriter for MatrixMover {
    fn begin(&mut self, b: &Builder) {
        self.variables.clear();
        for &id in &self.declared {
            let Global { name, ty, .. } = b.shader().globals[id];
            if let ExprKind::Variable(variable) = b.var(name, ty, None).kind() {
                self.variables.insert(id, variable);
            }
        }
    }

    fn root<'b>(&mut self, term: Term<'b>) -> Term<'b> {
        term.rewritten(self)
    }
}

impl ExprRules for MatrixMover {
    fn rule(&self, node: Node) -> Option<ExprRule<Self>> {
        match node.kind {
            ExprKind::Global(id) if self.is_moved[id.index()] => Some(|this, term| {
                let ExprKind::Global(id) = term.kind() else { return None };
                Some(this.place_of(term.b, id))
            }),
            ExprKind::Call(..) => Some(|this, call| {
                let (b, ExprKind::Call(callee, args)) = (call.b, call.kind()) else { return None };
                let passed = this.passed.get(&callee)?.clone();
                let mut args: Vec<_> = b.terms(args).collect();
                args.extend(passed.into_iter().map(|id| this.place_of(b, id).address()));
                Some(b.expr(ExprKind::Call(callee, b.list(&args)), call.ty))
            }),
            _ => None,
        }
    }
}
