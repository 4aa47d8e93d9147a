//! Dependency order for declarations and calls, whose chains are too long to follow by recursion.

use smallvec::{SmallVec, smallvec};

use super::Id;

/// A depth-first search that lists each node after those that it depends on.
pub struct PostOrder<T> {
    pub nodes: Vec<Id<T>>,
    /// The first cycle met: each node depends on the next, and the last on the first.
    pub cycle: Option<Vec<Id<T>>>,
    marks: SmallVec<[Mark; 64]>,
    /// The open nodes, each with the length of `pending` before its dependencies were added.
    path: SmallVec<[(Id<T>, usize); 8]>,
    pending: SmallVec<[Id<T>; 32]>,
}

#[derive(Clone, Copy)]
enum Mark {
    Unseen,
    Open,
    Done,
}

impl<T> PostOrder<T> {
    pub fn new(node_count: usize) -> Self {
        Self {
            nodes: Vec::with_capacity(node_count),
            cycle: None,
            marks: smallvec![Mark::Unseen; node_count],
            path: SmallVec::new(),
            pending: SmallVec::new(),
        }
    }

    /// Lists `root` and what it reaches. `dependencies` gives a node's direct ones.
    pub fn visit<Direct: IntoIterator<Item = Id<T>>>(
        &mut self,
        root: Id<T>,
        mut dependencies: impl FnMut(Id<T>) -> Direct,
    ) {
        self.pending.push(root);
        while let Some(node) = self.pending.pop() {
            match self.marks[node.index()] {
                Mark::Unseen => {
                    let start = self.pending.len();
                    self.marks[node.index()] = Mark::Open;
                    self.path.push((node, start));
                    dependencies(node).into_iter().for_each(|next| self.pending.push(next));
                    self.pending[start..].reverse();
                }
                Mark::Open => {
                    let open = self.path.iter().map(|&(open, _)| open);
                    self.cycle
                        .get_or_insert_with(|| open.skip_while(|&open| open != node).collect());
                }
                Mark::Done => {}
            }
            while let Some(&(done, start)) = self.path.last()
                && start == self.pending.len()
            {
                self.path.pop();
                self.marks[done.index()] = Mark::Done;
                self.nodes.push(done);
            }
        }
    }
}
