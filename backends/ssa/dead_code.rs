//! Removes the values that no effect and no branch depends on.

use super::{InstructionSet, Operator, Purity, Routine, ValueId};
use crate::base::Id;

impl<T: InstructionSet> Routine<T> {
    /// Removes writes that nothing can observe, and what only they needed.
    pub fn remove_writes(&mut self, writes: &[ValueId]) {
        writes.iter().for_each(|write| self.definitions[write.index()].purity = Purity::Reads);
        self.remove_dead_code();
    }

    /// Also replaces each alias with what it stands for.
    pub(super) fn remove_dead_code(&mut self) {
        let stays = |purity| matches!(purity, Purity::Writes | Purity::Steers);
        let mut is_live: Vec<_> = self.definitions.iter().map(|it| stays(it.purity)).collect();

        // One sweep from the end finds all but what the phis of loops take from later on.
        let mut pending: Vec<ValueId> = Vec::new();
        for swept in (0..is_live.len()).rev() {
            let mut next = is_live[swept].then_some(Id::from_index(swept));
            while let Some(value) = next {
                for position in self[value].operands.ids() {
                    let operand = self.without_aliases(self.operands[position]);
                    self.operands[position] = operand;
                    let is_new = !std::mem::replace(&mut is_live[operand.index()], true);
                    if is_new && operand.index() > swept {
                        pending.push(operand);
                    }
                }
                next = pending.pop();
            }
        }

        for (definition, is_live) in self.definitions.iter_mut().zip(is_live) {
            if !is_live && !matches!(definition.operator, Operator::Constant(_)) {
                definition.operator = Operator::Removed;
            }
        }
    }
}
