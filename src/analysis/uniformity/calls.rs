//! Calls: what they need uniform, and what they give back.

use super::UniformityScope;
use super::graph::{CallInput, Divergence, NodeId, NodeKind, UNIFORM};
use super::statements::GraphBuilder;
use super::summary::{Cause, Dependency, OutputPlace, Requirement};
use crate::ast::{ExprId, FunctionId};
use crate::base::Span;
use crate::builtins::{Builtin, Uniformity};
use crate::diagnostics::Severity;
use crate::options::Rule;
use crate::types::{Access, TextureClass};

/// The filterable rule that a class of builtins triggers.
pub fn rule_of(class: Uniformity) -> Option<Rule> {
    match class {
        Uniformity::Transparent
        | Uniformity::Varying
        | Uniformity::TexelLoad
        | Uniformity::Barrier => None,
        Uniformity::Derivative => Some(Rule::DerivativeUniformity),
        Uniformity::Reduction | Uniformity::Exchange | Uniformity::RelativeExchange => {
            Some(Rule::SubgroupUniformity)
        }
        Uniformity::Matrix => Some(Rule::SubgroupMatrixUniformity),
    }
}

impl GraphBuilder<'_, '_> {
    pub fn require(&mut self, value: NodeId, severity: Severity, span: Span, cause: Cause) {
        let control = self.control;
        let node = self.join(value, control);
        self.analysis.requirements.push(Requirement { node, control, severity, span, cause });
    }

    pub fn builtin(&mut self, builtin: Builtin, arguments: &[ExprId], span: Span) -> NodeId {
        if builtin == Builtin::SaturatedCooperation {
            return self.cooperation(arguments, span);
        }
        let exprs = &self.function.exprs;
        let class = builtin.row().uniformity;
        let (mut all, mut last) = (UNIFORM, UNIFORM);
        for &argument in arguments {
            last = self.value(argument);
            all = self.join(all, last);
        }

        if self.analysis.scope.checks(class)
            && let severities = self.analysis.severities
            && let Some(severity) = rule_of(class)
                .map_or(Some(severities.unfiltered()), |rule| severities.at(rule, span))
        {
            self.require(UNIFORM, severity, span, Cause::BuiltinCall(builtin));
            if class == Uniformity::Matrix && !arguments.is_empty() {
                self.require(all, severity, span, Cause::BuiltinArgument(builtin));
            }
            if let (Uniformity::Barrier | Uniformity::RelativeExchange, Some(&argument)) =
                (class, arguments.last())
            {
                self.require(last, severity, exprs[argument].span, Cause::BuiltinArgument(builtin));
            }
        }

        let varies = match class {
            Uniformity::Transparent | Uniformity::Barrier => false,
            Uniformity::Matrix => return UNIFORM,
            Uniformity::TexelLoad => {
                let texture = self.analysis.program.types.as_texture(exprs[arguments[0]].ty);
                let class = texture.map(|texture| texture.class);
                matches!(class, Some(TextureClass::Storage(_, Access::ReadWrite | Access::Atomic)))
            }
            Uniformity::Reduction if self.analysis.scope == UniformityScope::Subgroup => {
                return UNIFORM;
            }
            Uniformity::Varying
            | Uniformity::Derivative
            | Uniformity::Reduction
            | Uniformity::Exchange
            | Uniformity::RelativeExchange => true,
        };
        match varies {
            true => self.analysis.graph.leaf(NodeKind::Source(span, Divergence::Builtin(builtin))),
            false => all,
        }
    }

    pub fn call(&mut self, callee: FunctionId, arguments: &[ExprId], span: Span) -> NodeId {
        if !self.pay(span) {
            return UNIFORM;
        }
        let exprs = &self.function.exprs;
        // The stack gets the arguments, then what they point to, then the outputs.
        let values = self.scratch.values.len();
        let contents = values + arguments.len();
        let outputs = contents + arguments.len();
        for &argument in arguments {
            let value = self.value(argument);
            self.scratch.values.push(value);
        }
        for &argument in arguments {
            let is_value = exprs[argument].ty.is_numeric();
            self.scratch.values.push(if is_value { UNIFORM } else { self.pointee(argument) });
        }
        let provided = |stack: &[NodeId], input| match input {
            CallInput::Value(position) => stack[values + usize::from(position)],
            CallInput::Contents(position) => stack[contents + usize::from(position)],
        };

        let summary = std::mem::take(&mut self.analysis.summaries[callee.index()]);
        for &demand in &summary.demands {
            let (value, span) = match demand.input {
                None => (UNIFORM, span),
                Some((input @ (CallInput::Value(position) | CallInput::Contents(position)), _)) => {
                    let argument = arguments[usize::from(position)];
                    (provided(&self.scratch.values, input), exprs[argument].span)
                }
            };
            let severity = self.analysis.requirements[demand.requirement].severity;
            self.require(value, severity, span, Cause::Call(callee, demand));
        }

        let mut result = UNIFORM;
        for output in &summary.outputs {
            let value = output.dependencies.iter().fold(UNIFORM, |all, &dependency| {
                let value = match dependency {
                    Dependency::Input(input) => provided(&self.scratch.values, input),
                    Dependency::Output(index) => self.scratch.values[outputs + index],
                    Dependency::Source(node) => self
                        .analysis
                        .graph
                        .leaf(NodeKind::Source(span, Divergence::Call(callee, node))),
                };
                self.join(all, value)
            });
            self.scratch.values.push(value);
            match output.destination {
                OutputPlace::Result => result = value,
                OutputPlace::Pointee(position) => {
                    let pointer = arguments[usize::from(position)];
                    let address = provided(&self.scratch.values, CallInput::Value(position));
                    if let Some(root) = self.root(pointer) {
                        self.write(root, address, value, exprs[pointer].span);
                    }
                }
            }
        }
        self.analysis.summaries[callee.index()] = summary;
        self.scratch.values.truncate(values);
        result
    }
}
