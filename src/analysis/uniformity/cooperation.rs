//! `saturatedCooperation`, which may stand anywhere and gives `cooperate` a whole subgroup.

use super::UniformityScope;
use super::graph::{CallInput, Divergence, NodeId, NodeKind, UNIFORM};
use super::statements::GraphBuilder;
use super::summary::Cause;
use crate::ast::{ExprId, ExprKind};
use crate::base::Span;
use crate::builtins::Builtin;

impl GraphBuilder<'_, '_> {
    pub fn cooperation(&mut self, arguments: &[ExprId], span: Span) -> NodeId {
        let &[cooperate, fallback, input, arg] = arguments else {
            unreachable!("the resolver counts the arguments")
        };
        let exprs = &self.function.exprs;
        let [input, arg] = [input, arg].map(|id| Some((self.value(id), exprs[id].span)));
        let (control, call) = (self.control, Some((UNIFORM, span)));
        if self.analysis.scope == UniformityScope::Subgroup {
            self.meet_demands(fallback, [call, input, arg]);
            self.control = UNIFORM;
            self.meet_demands(cooperate, [None, None, arg]);
        } else {
            // Each subgroup makes its own choice, and takes its own number of rounds.
            let saturation =
                self.analysis.graph.leaf(NodeKind::Source(span, Divergence::Saturation));
            self.control = self.analysis.graph.branch(control, saturation, span);
            self.meet_demands(cooperate, [call, input, arg]);
            self.meet_demands(fallback, [call, input, arg]);
        }
        self.control = control;
        let source = Divergence::Builtin(Builtin::SaturatedCooperation);
        self.analysis.graph.leaf(NodeKind::Source(span, source))
    }

    /// Requires what the function `name` needs uniform. `provided` is for the call itself and for
    /// each parameter, with `None` where the lowering makes it uniform.
    fn meet_demands(&mut self, name: ExprId, provided: [Option<(NodeId, Span)>; 3]) {
        let ExprKind::Function(callee) = self.function.exprs[name].kind else {
            unreachable!("the first two arguments name functions")
        };
        for demand in self.analysis.summaries[callee.index()].demands.clone() {
            let position = match demand.input {
                None => 0,
                Some((CallInput::Value(parameter) | CallInput::Contents(parameter), _)) => {
                    parameter + 1
                }
            };
            if let Some((value, span)) = provided[usize::from(position)] {
                let severity = self.analysis.requirements[demand.requirement].severity;
                self.require(value, severity, span, Cause::Call(callee, demand));
            }
        }
    }
}
