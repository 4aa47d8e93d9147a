//! What a function needs from its callers and gives back to them, found by searching its graph.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use smallvec::{SmallVec, smallvec};

use super::Analysis;
use super::graph::{Input, Meaning, Node, UNIFORM};
use crate::ast::*;
use crate::builtins::Builtin;
use crate::diagnostics::Severity;

pub type RequirementId = Id<Requirement>;

/// A node that must be uniform because of a call.
#[derive(Clone, Copy)]
pub struct Requirement {
    pub node: Node,
    /// Control flow at the call, which `node` leads to.
    pub control: Node,
    pub severity: Severity,
    /// The call, or its argument.
    pub span: Span,
    pub cause: Cause,
}

#[derive(Clone, Copy)]
pub enum Cause {
    BuiltinCall(Builtin),
    BuiltinArgument(Builtin),
    Call(FunctionId, Demand),
}

/// A requirement that only a function's callers can meet.
#[derive(Clone, Copy)]
pub struct Demand {
    pub requirement: RequirementId,
    /// What must be uniform and its node in the callee, or `None` for the call itself.
    pub input: Option<(Input, Node)>,
}

#[derive(Clone, Default)]
pub struct Summary {
    pub demands: Vec<Demand>,
    pub outputs: Vec<Output>,
}

/// Where a function leaves a value.
#[derive(Clone, Copy)]
pub enum Destination {
    Result,
    /// What the parameter at this position points to.
    Pointee(u16),
}

#[derive(Clone)]
pub struct Output {
    pub destination: Destination,
    pub dependencies: SmallVec<[Dependency; 2]>,
}

#[derive(Clone, Copy)]
pub enum Dependency {
    Input(Input),
    /// All that an earlier output depends on. Without this, a function that mixes its pointer
    /// parameters would have a summary quadratic in their number.
    Output(usize),
    /// Something in the callee that may not be uniform, which this node leads to.
    Source(Node),
}

impl Analysis<'_> {
    /// Follows a function's `requirements`, the most severe first, and each node only once.
    pub(super) fn demands(
        &mut self,
        requirements: List<Requirement>,
        failures: &mut Vec<RequirementId>,
    ) -> Vec<Demand> {
        let mut order: Vec<_> = requirements.ids().collect();
        order.sort_by_key(|&id| Reverse(self.requirements[id].severity));
        let on_call = order.first().map(|&requirement| Demand { requirement, input: None });
        let mut demands = Vec::from_iter(on_call);
        self.graph.start_search();
        let mut reaches_source = false;
        for &requirement in &order {
            self.graph.explore(self.requirements[requirement].node, |node, meaning| {
                if let Meaning::Input(input) = meaning {
                    demands.push(Demand { requirement, input: Some((input, node)) });
                }
                reaches_source |= matches!(meaning, Meaning::Source(..));
                true
            });
        }
        if reaches_source {
            failures.extend(self.failures(order));
        }
        demands
    }

    /// The requirements that lead to a source, but only the first under each control flow that does.
    fn failures(&self, mut requirements: Vec<RequirementId>) -> Vec<RequirementId> {
        let roots = requirements.iter().map(|&id| self.requirements[id].node);
        let varying = self.graph.varying(roots);
        let mut blamed = HashSet::default();
        requirements.retain(|&id| {
            let Requirement { node, control, .. } = self.requirements[id];
            let culprit = [control, node].into_iter().find(|node| varying.contains(node));
            culprit.is_some_and(|culprit| blamed.insert(culprit))
        });
        requirements
    }

    /// What each of a function's `outputs` depends on.
    pub(super) fn dependencies(&mut self, outputs: &[(Destination, Node)]) -> Vec<Output> {
        let mut earlier = HashMap::default();
        let summarise = |(index, &(destination, root)): (usize, &(Destination, Node))| {
            let mut dependencies = SmallVec::new();
            let mut varies = false;
            self.graph.start_search();
            self.graph.explore(root, |node, meaning| {
                let found = earlier.get(&node).map(|&index| Dependency::Output(index));
                match (found, meaning) {
                    (Some(output), _) => dependencies.push(output),
                    (None, Meaning::Input(input)) => dependencies.push(Dependency::Input(input)),
                    (None, Meaning::Source(..)) => varies = true,
                    (None, _) => {}
                }
                found.is_none() && !varies
            });
            if varies {
                dependencies = smallvec![Dependency::Source(root)];
            }
            if root != UNIFORM && index + 1 < outputs.len() {
                earlier.entry(self.graph.original(root)).or_insert(index);
            }
            Output { destination, dependencies }
        };
        outputs.iter().enumerate().map(summarise).collect()
    }
}
