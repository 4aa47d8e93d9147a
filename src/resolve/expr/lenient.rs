//! The expressions that naga accepts and WGSL does not, with naga's meaning.

use foldhash::HashSet;
use wgslc_syntax::tree::{self, Literal};

use super::ExprResolver;
use super::call::CallSite;
use super::operand::{Operand, OperandForm, OperandList};
use crate::ast::{ExprKind, Local, Stmt, StmtKind};
use crate::base::Span;
use crate::budget::Work;
use crate::builtins::Builtin;
use crate::diagnostics::{ErrorCode, Problem};
use crate::eval::{Fault, Operation};
use crate::resolve::Resolved;
use crate::resolve::state::Meaning;
use crate::types::{Name, Scalar, TextureClass, Type, TypeKind, Value};

/// A constant operand that breaks a rule of const-expressions, and so goes in a `let`.
pub struct LateValue {
    declaration: Stmt,
    problem: Problem,
    /// The type and the value of the `let`, as WGSL.
    text: String,
}

impl ExprResolver<'_> {
    /// Reports that `operation` has no constant value, unless naga gives it a meaning.
    #[cold]
    #[inline(never)]
    pub(super) fn after_fault(
        &mut self,
        fault: Fault,
        operation: Operation,
        operands: &[Operand],
        ty: Type,
        syntax: tree::ExprId,
    ) -> Resolved<Operand> {
        let blamed = fault.operand.unwrap_or(0);
        let problem = self.place_fault(fault, operands, syntax);
        if !self.module.options.lenient {
            return Err(self.module.report(problem));
        }
        if operation == Operation::Convert
            && let Some(largest) = largest_float(self.leaf_scalar(ty))
            && let Some(value) = operands[0].as_constant().and_then(|it| self.rounded(it, largest))
        {
            self.module.tolerate(self.with_largest_float(problem, operands[0], largest))?;
            return self.operation(operation, &[Operand::constant(value, syntax)], ty, syntax);
        }
        let Some(late) =
            operands.get(blamed).filter(|it| it.ty().is_scalar() || it.ty().is_vector())
        else {
            return Err(self.module.report(problem));
        };
        if !self.is_in_body || late.as_constant().is_none() || !self.runs_late(operation, operands)
        {
            return Err(self.module.report(problem));
        }
        let mut concrete = OperandList::new();
        for operand in operands {
            let ty = self.concrete_type(operand.ty());
            concrete.push(self.convert(*operand, ty)?);
        }
        concrete[blamed] = self.late_value(concrete[blamed], problem);
        let ty = self.concrete_type(ty);
        self.operation(operation, &concrete, ty, syntax)
    }

    /// Whether naga leaves the operation to run time, as it does with all that uses a `bitcast`.
    fn runs_late(&self, operation: Operation, operands: &[Operand]) -> bool {
        use Builtin::*;
        let is_unchecked = |builtin| {
            matches!(builtin, Clamp | Smoothstep | Ldexp | QuantizeToF16)
                || matches!(builtin, Pack2x16float | Unpack2x16float)
        };
        let is_bitcast = |id: tree::ExprId| {
            self.module.budget.spend(Work::Step, 1, self.tree.span(id));
            matches!(self.tree.exprs[id].kind, tree::ExprKind::Name(name)
                if matches!(self.module.scopes[name].meaning, Meaning::Bitcast))
        };
        let constants = operands.iter().filter(|operand| operand.as_constant().is_some());
        match operation {
            Operation::Bitcast => true,
            Operation::Builtin(builtin) if is_unchecked(builtin) => true,
            _ => {
                operation.is_const()
                    && constants
                        .flat_map(|it| self.tree.subexpressions(it.syntax()))
                        .any(is_bitcast)
            }
        }
    }

    fn late_value(&mut self, operand: Operand, problem: Problem) -> Operand {
        let span = self.tree.span(operand.syntax());
        let local =
            self.function.locals.push(Local { name: Name::Fixed("value"), ty: operand.ty() });
        let text = self.spell_declared(operand);
        let declaration = Stmt { kind: StmtKind::Let(local, self.emit(operand)), span };
        self.late_values.push(LateValue { declaration, problem, text });
        self.add_as(OperandForm::Runtime, ExprKind::Local(local), operand.ty(), operand.syntax())
    }

    /// What follows the name in a declaration of the constant `operand`, using no other name.
    fn spell_declared(&self, operand: Operand) -> String {
        let ty = self.module.program.types.spell(&self.module.program.names, operand.ty());
        let spell = |lane: Value| match lane.ty.is_float() {
            true => format!("{:?}", lane.as_float()),
            false if lane.ty.has(Scalar::U64) => format!("{}lu", lane.as_exact_int()),
            false => lane.as_exact_int().to_string(),
        };
        let constants = &self.module.program.constants;
        let lanes = operand.as_constant().into_iter().flat_map(|value| constants.lanes(value));
        let lanes = lanes.map(spell).collect::<Vec<_>>().join(", ");
        match self.tree.exprs[operand.syntax()] {
            tree::Expr { kind: tree::ExprKind::Literal(_), span } => {
                format!(": {ty} = {}", self.module.text(span))
            }
            _ => format!(" = {ty}({lanes})"),
        }
    }

    /// Declares the late values at the start of the function, whose body is at `braces`.
    #[cold]
    pub fn declare_late_values(&mut self, braces: Span) {
        let symbols = &self.tree.symbols;
        self.module.budget.spend(Work::Step, symbols.count(), braces);
        let searched = if self.module.budget.is_exhausted() { 0 } else { usize::MAX };
        let taken = symbols.iter().take(searched).map(|(_, name)| name);
        let taken: HashSet<_> = taken.filter(|name| name.starts_with("value_")).collect();
        let names = (1..).map(|n| format!("value_{n}")).filter(|name| !taken.contains(&**name));
        let mut body = Vec::new();
        for (late, name) in std::mem::take(&mut self.late_values).into_iter().zip(names) {
            let declaration = format!("let {name}{};", late.text);
            let problem = (late.problem)
                .help(format!("leave it to run time, with `{declaration}`"))
                .insert(braces.start + 1, format!(" {declaration}"))
                .replace(late.declaration.span, name);
            self.module.tolerate(problem).ok();
            body.push(late.declaration);
        }
        self.function.body.splice(..0, body);
    }

    /// The component type of a numeric type, or of nested arrays of one.
    fn leaf_scalar(&self, mut ty: Type) -> Option<Scalar> {
        while let TypeKind::Array { element, .. } = self.module.program.types.kind(ty) {
            ty = element;
        }
        ty.scalar()
    }

    fn with_leaf_scalar(&mut self, ty: Type, scalar: Scalar) -> Type {
        let TypeKind::Array { element, count } = self.module.program.types.kind(ty) else {
            return ty.with_scalar(scalar);
        };
        let element = self.with_leaf_scalar(element, scalar);
        self.module.program.types.array(element, count)
    }

    /// `value` with `largest` in the place of each number that is beyond it and rounds to it.
    fn rounded(&mut self, value: Value, largest: LargestFloat) -> Option<Value> {
        self.module.budget.spend(Work::Node, 1, None);
        if self.module.budget.is_exhausted() {
            return None;
        }
        let Some(scalar) = value.ty.scalar().filter(|_| value.ty.is_scalar()) else {
            let program = &self.module.program;
            let parts: Vec<_> = program.constants.parts(&program.types, value).collect();
            let parts = parts.into_iter().map(|part| self.rounded(part, largest));
            let parts = parts.collect::<Option<Vec<_>>>()?;
            return Some(self.module.program.constants.composite(value.ty, &parts));
        };
        let number = if scalar.is_float() { value.as_float() } else { value.as_exact_int() as f64 };
        match largest.value.copysign(number) {
            _ if number.abs() <= largest.value => Some(value),
            _ if !largest.is_rounded_to_from(number) => None,
            nearest if scalar.is_float() => Some(Value::float(scalar, nearest)),
            nearest => Some(Value::int(scalar, nearest as i64)),
        }
    }

    /// Mends the literals that `operand` comes from, here or in a module's constants.
    fn with_largest_float(
        &self,
        mut problem: Problem,
        operand: Operand,
        largest: LargestFloat,
    ) -> Problem {
        let (tree, mut pending, mut seen) = (self.tree, vec![operand.syntax()], HashSet::default());
        while let Some(root) = pending.pop().filter(|_| !self.module.budget.is_exhausted()) {
            for tree::Expr { kind, span } in tree.subexpressions(root).map(|id| tree.exprs[id]) {
                self.module.budget.spend(Work::Step, 1, span);
                match kind {
                    tree::ExprKind::Literal(Literal::AbstractFloat(number))
                        if largest.is_rounded_to_from(number) =>
                    {
                        problem = problem.replace(span, format!("{:?}", largest.value));
                    }
                    tree::ExprKind::Literal(Literal::AbstractInt(number))
                        if largest.is_rounded_to_from(number as f64) =>
                    {
                        problem = problem.replace(span, largest.value.to_string());
                    }
                    tree::ExprKind::Name(name) if seen.insert(name) => {
                        pending.extend(self.initializer_of(self.module.scopes[name].declared));
                    }
                    _ => {}
                }
            }
        }
        let (value, span) = (largest.value, tree.span(operand.syntax()));
        let problem = problem.help(format!("it rounds to the largest, so write `{value:?}`"));
        match problem.0.edits.is_empty() && operand.ty() == Type::ABSTRACT_FLOAT {
            true => problem.surround("clamp(", span, &format!(", -{value:?}, {value:?})")),
            false => problem,
        }
    }

    /// The initializer of what has the name at `declared`, if that is at module scope.
    fn initializer_of(&self, declared: Option<Span>) -> Option<tree::ExprId> {
        let declarations = &self.tree.declarations;
        let index = declarations.partition_point(|it| Some(it.span) < declared).checked_sub(1)?;
        match declarations[index].kind {
            tree::DeclarationKind::Variable(it) if Some(it.name.span) == declared => it.initializer,
            _ => None,
        }
    }

    /// Converts an abstract value to `standard`. naga takes `u32` or else `f32` for integers that
    /// do not fit `i32`.
    #[cold]
    pub(super) fn concretize_as_naga_does(
        &mut self,
        operand: Operand,
        standard: Type,
    ) -> Resolved<Operand> {
        let is_integer = self.leaf_scalar(operand.ty()) == Some(Scalar::AbstractInt);
        let Some(value) = operand.as_constant().filter(|_| is_integer) else {
            return self.convert(operand, standard);
        };
        let Err(fault) = self.evaluator().apply(Operation::Convert, &[value], standard) else {
            return self.convert(operand, standard);
        };
        let mut ty = self.with_leaf_scalar(operand.ty(), Scalar::U32);
        if self.evaluator().apply(Operation::Convert, &[value], ty).is_err() {
            ty = self.with_leaf_scalar(operand.ty(), Scalar::F32);
        }
        let (span, name) = (self.tree.span(operand.syntax()), self.module.spell(ty));
        let problem = self.place_fault(fault, &[], operand.syntax());
        let problem = problem.help(format!("say that it is a `{name}`"));
        self.module.tolerate(match self.tree.exprs[operand.syntax()].kind {
            tree::ExprKind::Literal(_) if ty == Type::U32 => problem.insert(span.end, "u"),
            _ if ty.is_numeric() => problem.surround(name + "(", span, ")"),
            _ => problem,
        })?;
        self.convert(operand, ty)
    }

    /// Whether `subgroupBallot` is given no predicate, so that every active invocation votes.
    #[cold]
    pub(super) fn tolerates_bare_ballot(&mut self, site: CallSite, operands: &[Operand]) -> bool {
        if !self.module.options.lenient || !operands.is_empty() {
            return false;
        }
        let span = self.tree.span(site.syntax);
        let message = "`subgroupBallot` needs a predicate";
        let problem = Problem::error(ErrorCode::NoMatchingOverload, span, message);
        self.module.tolerate(problem.insert(span.end - 1, "true")).is_ok()
    }

    /// What naga passes in the call `subgroupBallot()`.
    #[cold]
    pub(super) fn default_predicate(&mut self, call: tree::ExprId) -> Resolved<Operand> {
        let span = self.tree.span(call);
        let message = "`subgroupBallot` takes a predicate";
        let problem = Problem::error(ErrorCode::NoMatchingOverload, span, message)
            .help("write `subgroupBallot(true)` for the active invocations");
        self.module.tolerate(problem.insert(span.end - 1, "true"))?;
        Ok(Operand::constant(Value::bool(true), call))
    }

    /// Whether `textureGather` is given component 0 of a depth texture, which has no other.
    #[cold]
    pub(super) fn tolerates_depth_component(&mut self, operands: &[Operand]) -> bool {
        let [component, texture, ..] = *operands else { return false };
        let class = self.module.program.types.as_texture(texture.ty()).map(|it| it.class);
        if !self.module.options.lenient
            || class != Some(TextureClass::Depth)
            || !component.ty().is_integer()
            || !component.as_constant().is_some_and(Value::is_zero)
        {
            return false;
        }
        let span = self.tree.span(component.syntax());
        let message = "`textureGather` takes no component for a depth texture";
        let problem = Problem::error(ErrorCode::NoMatchingOverload, span, message)
            .replace(Span::new(span.start, self.tree.span(texture.syntax()).start), "");
        self.module.tolerate(problem).is_ok()
    }
}

#[derive(Clone, Copy)]
struct LargestFloat {
    value: f64,
    /// Half the step from the float before it.
    reach: f64,
}

impl LargestFloat {
    fn is_rounded_to_from(self, number: f64) -> bool {
        number.abs() > self.value && number.abs() - self.value < self.reach
    }
}

/// For the types that an abstract float can be too large for.
fn largest_float(scalar: Option<Scalar>) -> Option<LargestFloat> {
    let (value, before): (f64, f64) = match scalar? {
        Scalar::F32 => (f32::MAX.into(), f32::MAX.next_down().into()),
        Scalar::F16 => (65504.0, 65472.0),
        _ => return None,
    };
    Some(LargestFloat { value, reach: (value - before) / 2.0 })
}
