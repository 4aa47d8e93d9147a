//! What a function needs from its callers and gives back to them, found by searching its graph.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use smallvec::{SmallVec, smallvec};

use super::UniformityAnalysis;
use super::graph::{CallInput, NodeId, NodeKind, UNIFORM};
use crate::ast::FunctionId;
use crate::base::{Arrange, Id, List, Span};
use crate::builtins::Builtin;
use crate::diagnostics::Severity;
use crate::limits;

/// Each call repeats a summary, so more than these are worth a search for a shorter way to say them.
const FEW_DEPENDENCIES: usize = 8;

pub type RequirementId = Id<Requirement>;

/// A node that must be uniform because of a call.
#[derive(Clone, Copy)]
pub struct Requirement {
    pub node: NodeId,
    /// Control flow at the call, which `node` leads to.
    pub control: NodeId,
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
    pub input: Option<(CallInput, NodeId)>,
}

#[derive(Clone, Default)]
pub struct CallSummary {
    pub demands: Vec<Demand>,
    pub outputs: Vec<CallOutput>,
}

/// Where a function leaves a value.
#[derive(Clone, Copy)]
pub enum OutputPlace {
    Result,
    /// What the parameter at this position points to.
    Pointee(u16),
}

#[derive(Clone)]
pub struct CallOutput {
    pub destination: OutputPlace,
    pub dependencies: SmallVec<[Dependency; 2]>,
}

#[derive(Clone, Copy)]
pub enum Dependency {
    Input(CallInput),
    /// All that an earlier output depends on. Without this, a function that mixes its pointer
    /// parameters would have a summary quadratic in their number.
    Output(usize),
    /// Something in the callee that may not be uniform, which this node leads to.
    Source(NodeId),
}

impl UniformityAnalysis<'_> {
    /// Follows a function's `requirements`, the most severe first, and each node only once.
    pub(super) fn demands(
        &mut self,
        requirements: List<Requirement>,
        failures: &mut Vec<RequirementId>,
    ) -> Vec<Demand> {
        let mut order: Vec<_> = requirements.ids().collect();
        order.arrange_by_key(|&id| Reverse(self.requirements[id].severity));
        let on_call = order.first().map(|&requirement| Demand { requirement, input: None });
        let mut demands = Vec::from_iter(on_call);
        self.graph.start_search();
        let mut reaches_source = false;
        for &requirement in &order {
            self.graph.explore(self.requirements[requirement].node, |node, meaning| {
                if let NodeKind::Input(input) = meaning {
                    demands.push(Demand { requirement, input: Some((input, node)) });
                }
                reaches_source |= matches!(meaning, NodeKind::Source(..));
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

    /// What each of the `outputs` of the function at `span` depends on.
    pub(super) fn dependencies(
        &mut self,
        outputs: &[(OutputPlace, NodeId)],
        span: Option<Span>,
    ) -> Vec<CallOutput> {
        let mut earlier_at = HashMap::default();
        // All the inputs of each earlier output, which has none here if it varies.
        let mut earlier = Vec::new();
        let summarise = |(index, &(destination, root)): (usize, &(OutputPlace, NodeId))| {
            let (mut dependencies, mut inputs) = (SmallVec::new(), CallInputSet::default());
            let (may_search, mut varies) = (self.pay(span), false);
            self.graph.start_search();
            self.graph.explore(root, |node, meaning| {
                let found = earlier_at.get(&node).copied();
                match (found, meaning) {
                    (Some(output), _) => {
                        dependencies.push(Dependency::Output(output));
                        inputs.extend(&earlier[output]);
                    }
                    (None, NodeKind::Input(input)) => {
                        dependencies.push(Dependency::Input(input));
                        inputs.insert(input);
                    }
                    (None, NodeKind::Source(..)) => varies = true,
                    (None, _) => {}
                }
                may_search && found.is_none() && !varies
            });
            if varies {
                (dependencies, inputs) =
                    (smallvec![Dependency::Source(root)], CallInputSet::default());
            } else if dependencies.len() > FEW_DEPENDENCIES {
                dependencies = inputs.in_terms_of(&earlier);
            }
            if index + 1 < outputs.len() {
                earlier.push(inputs);
                if root != UNIFORM && !varies {
                    earlier_at.entry(self.graph.original(root)).or_insert(index);
                }
            }
            CallOutput { destination, dependencies }
        };
        outputs.iter().enumerate().map(summarise).collect()
    }
}

/// A set of a function's inputs, with two bits for each parameter that it may have.
#[derive(Clone, Copy, Default, PartialEq)]
struct CallInputSet([u64; (limits::PARAMETERS.most as usize).div_ceil(32)]);

impl CallInputSet {
    fn insert(&mut self, input: CallInput) {
        let bit = match input {
            CallInput::Value(position) => 2 * usize::from(position),
            CallInput::Contents(position) => 2 * usize::from(position) + 1,
        };
        self.0[bit / 64] |= 1 << (bit % 64);
    }

    fn extend(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(word, other)| *word |= other);
    }

    fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & !other.0[index]))
    }

    /// The largest of the `earlier` outputs' sets that this one holds, and then the other inputs.
    fn in_terms_of(self, earlier: &[Self]) -> SmallVec<[Dependency; 2]> {
        let held = earlier.iter().enumerate().filter(|(_, it)| it.without(self) == Self::default());
        let largest = held.max_by_key(|(_, it)| it.len()).filter(|(_, it)| it.len() > 1);
        let mut dependencies = SmallVec::from_iter(largest.map(|(at, _)| Dependency::Output(at)));
        for (index, mut word) in (0..).zip(largest.map_or(self, |(_, &it)| self.without(it)).0) {
            while word != 0 {
                let bit = 64 * index + word.trailing_zeros() as u16;
                let input =
                    if bit.is_multiple_of(2) { CallInput::Value } else { CallInput::Contents };
                dependencies.push(Dependency::Input(input(bit / 2)));
                word &= word - 1;
            }
        }
        dependencies
    }
}
