//! The graph. A node stands for a value or a point of control flow, and is uniform if those that it
//! leads to are. Two edges a node are enough, and spare an allocation for each.

use std::collections::VecDeque;

use foldhash::{HashMap, HashSet};

use crate::ast::FunctionId;
use crate::base::{Arena, Id, Span};
use crate::budget::Work;
use crate::builtins::Builtin;
use crate::types::AddressSpace;

pub type NodeId = Id<GraphNode>;

/// The node with no edges: constants, and control flow at the start of a function.
pub const UNIFORM: NodeId = Id::from_index(0);

pub struct GraphNode {
    edges: [NodeId; 2],
    meaning: NodeKind,
    /// The last search that reached it.
    search: u32,
}

#[derive(Clone, Copy)]
pub enum NodeKind {
    /// Nothing but its edges.
    Join,
    /// Control flow after a condition.
    Branch(Span),
    /// A value that a statement gives to a `let` or a variable.
    Stored(Span),
    /// What a caller provides.
    Input(CallInput),
    /// Something that may differ between invocations.
    Source(Span, Divergence),
}

#[derive(Clone, Copy)]
pub enum CallInput {
    /// The value of a parameter; for a pointer, where it points.
    Value(u16),
    /// What a pointer into the function address space points to.
    Contents(u16),
}

#[derive(Clone, Copy)]
pub enum Divergence {
    StageInput,
    Memory(AddressSpace),
    Builtin(Builtin),
    /// Which function a `saturatedCooperation` calls.
    Saturation,
    /// An output of a call, with its node in the callee.
    Call(FunctionId, NodeId),
}

pub struct Graph {
    vertices: Arena<GraphNode>,
    search: u32,
    pending: Vec<NodeId>,
    /// The work that the budget has yet to be charged for.
    steps: usize,
}

impl Graph {
    pub fn new() -> Self {
        let mut graph =
            Self { vertices: Arena::with_capacity(48), search: 0, pending: Vec::new(), steps: 0 };
        graph.leaf(NodeKind::Join);
        graph
    }

    pub fn add(&mut self, meaning: NodeKind, edges: [NodeId; 2]) -> NodeId {
        self.steps += Work::Node as usize / Work::Step as usize;
        self.vertices.push(GraphNode { edges, meaning, search: 0 })
    }

    pub fn take_steps(&mut self) -> usize {
        std::mem::take(&mut self.steps)
    }

    pub fn leaf(&mut self, meaning: NodeKind) -> NodeId {
        self.add(meaning, [UNIFORM; 2])
    }

    /// A node that is uniform if both are.
    pub fn join(&mut self, first: NodeId, second: NodeId) -> NodeId {
        match (first, second) {
            _ if second == UNIFORM || second == first => first,
            _ if first == UNIFORM => second,
            _ => self.add(NodeKind::Join, [first, second]),
        }
    }

    /// `control` after branching on `condition`.
    pub fn branch(&mut self, control: NodeId, condition: NodeId, span: Span) -> NodeId {
        if condition == UNIFORM {
            control
        } else {
            self.add(NodeKind::Branch(span), [condition, control])
        }
    }

    /// What is stored by a statement that writes `value` under `control`.
    pub fn store(&mut self, control: NodeId, value: NodeId, span: Span) -> NodeId {
        match [value, control] {
            edges if edges == [UNIFORM; 2] => UNIFORM,
            edges => self.add(NodeKind::Stored(span), edges),
        }
    }

    /// The head of a loop, whose second edge [`Self::close_cycle`] adds.
    pub fn open_cycle(&mut self, entry: NodeId) -> NodeId {
        self.add(NodeKind::Join, [entry, UNIFORM])
    }

    pub fn close_cycle(&mut self, head: NodeId, back: NodeId) {
        self.vertices[head].edges[1] = back;
    }

    pub fn meaning(&self, node: NodeId) -> NodeKind {
        self.vertices[node].meaning
    }

    /// The condition of a branch, or the value of a store.
    pub fn first_edge(&self, node: NodeId) -> NodeId {
        self.vertices[node].edges[0]
    }

    /// The node that `node` is a plain copy of.
    pub fn original(&self, mut node: NodeId) -> NodeId {
        while let GraphNode { meaning: NodeKind::Stored(_), edges, .. } = self.vertices[node]
            && edges[1] == UNIFORM
        {
            node = edges[0];
        }
        node
    }

    /// Forgets which nodes [`Self::explore`] has visited.
    pub fn start_search(&mut self) {
        self.search += 1;
    }

    /// Visits the nodes that `root` leads to and that this search has not seen, following the edges
    /// of those for which `visit` returns true.
    pub fn explore(&mut self, root: NodeId, mut visit: impl FnMut(NodeId, NodeKind) -> bool) {
        self.pending.push(root);
        while let Some(node) = self.pending.pop() {
            self.steps += 1;
            let vertex = &mut self.vertices[node];
            let is_new = std::mem::replace(&mut vertex.search, self.search) != self.search;
            if is_new && visit(node, vertex.meaning) {
                self.pending.extend(vertex.edges.into_iter().rev().filter(|&to| to != UNIFORM));
            }
        }
    }

    pub fn is_source(&self, node: NodeId) -> bool {
        matches!(self.meaning(node), NodeKind::Source(..))
    }

    /// The nodes between `roots` and a source. Only a shader with a diagnostic pays for this.
    pub fn varying(&self, roots: impl Iterator<Item = NodeId>) -> HashSet<NodeId> {
        let mut dependents: HashMap<NodeId, Vec<NodeId>> = HashMap::default();
        let mut seen = HashSet::default();
        let mut sources = Vec::new();
        let mut pending: Vec<_> = roots.collect();
        while let Some(node) = pending.pop() {
            if seen.insert(node) {
                sources.extend(self.is_source(node).then_some(node));
                for next in self.vertices[node].edges {
                    dependents.entry(next).or_default().push(node);
                    pending.push(next);
                }
            }
        }
        let mut varying = HashSet::default();
        while let Some(node) = sources.pop() {
            varying.insert(node);
            sources.extend(dependents.remove(&node).unwrap_or_default());
        }
        varying
    }

    /// A shortest path from `start` to a node that `is_goal`, with both ends; empty if there is none.
    pub fn path(&self, start: NodeId, is_goal: impl Fn(NodeId) -> bool) -> Vec<NodeId> {
        let mut parents = HashMap::from_iter([(start, None)]);
        let mut queue = VecDeque::from([start]);
        while let Some(node) = queue.pop_front() {
            if is_goal(node) {
                let mut path: Vec<_> =
                    std::iter::successors(Some(node), |at| parents[at]).collect();
                path.reverse();
                return path;
            }
            for next in self.vertices[node].edges {
                parents.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    Some(node)
                });
            }
        }
        Vec::new()
    }
}
