//! Follows the merge instructions to make statements of blocks and branches.
//!
//! A phi is a local that each edge into its block assigns. Each block is written once, where the
//! first branch that is no exit from a construct leads to it; a second such branch is an error.

use foldhash::HashSet;
use spirv::{Op, Word};

use super::Body;
use crate::budget::Work;
use crate::import::binary::Instruction;
use crate::import::read::module::Item;
use crate::import::read::outline::{self, SpirvFunction};
use crate::import::refusal::{Result, damaged, mistyped};
use crate::import::wgsl::{Role, WgslBlock, WgslExpr, WgslStmt, WgslType};
use crate::limits;

pub fn structure(body: &mut Body<'_, '_>, source: &SpirvFunction<'_>) -> Result<()> {
    let (scopes, written, reached, depth) = Default::default();
    let first = source.blocks.keys().next().copied().unwrap_or_default();
    Flow { body, source, scopes, written, reached, depth }.sequence(first)
}

pub struct Flow<'f, 'm, 'a> {
    pub body: &'f mut Body<'m, 'a>,
    source: &'f SpirvFunction<'f>,
    /// The constructs around the current block, outermost first.
    pub scopes: Vec<OpenConstruct>,
    written: HashSet<Word>,
    reached: HashSet<Word>,
    depth: usize,
}

pub enum OpenConstruct {
    Selection { merge: Word },
    Loop { header: Word, merge: Word, continuing: Word, is_continuing: bool },
    Switch(SwitchScope),
}

#[derive(Default)]
pub struct SwitchScope {
    pub merge: Word,
    pub cases: HashSet<Word>,
    /// The case into which the current one falls.
    pub fallen_to: Option<Word>,
    /// The flag by which a case leaves the loop around the `switch`.
    pub escape: Option<WgslExpr>,
}

/// What a branch to a block means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BranchExit {
    /// Control gets there by falling off the end of the current statements.
    End,
    FallThrough,
    BreakSwitch,
    BreakLoop,
    Continue,
}

impl<'f> Flow<'f, '_, '_> {
    /// Writes from a branch to `next` until control leaves the current construct.
    pub fn sequence(&mut self, next: Word) -> Result<()> {
        self.go_on(Some(next))
    }

    pub fn go_on(&mut self, mut next: Option<Word>) -> Result<()> {
        while let Some(label) = next {
            if let Some(exit) = self.exit_to(label) {
                self.leave(exit, label);
                break;
            }
            next = self.block(label)?;
        }
        Ok(())
    }

    pub fn exit_to(&self, label: Word) -> Option<BranchExit> {
        self.body.budget.spend(Work::Step, self.scopes.len(), None);
        match self.scopes.last()? {
            &OpenConstruct::Selection { merge } if label == merge => return Some(BranchExit::End),
            &OpenConstruct::Loop { header, is_continuing: true, .. } if label == header => {
                return Some(BranchExit::End);
            }
            OpenConstruct::Switch(switch) if switch.cases.contains(&label) => {
                return Some(BranchExit::FallThrough);
            }
            _ => {}
        }
        let mut is_nearest = true;
        for scope in self.scopes.iter().rev() {
            match *scope {
                OpenConstruct::Selection { .. } => {}
                OpenConstruct::Switch(ref it) if is_nearest && label == it.merge => {
                    return Some(BranchExit::BreakSwitch);
                }
                OpenConstruct::Switch(_) => is_nearest = false,
                OpenConstruct::Loop { merge, .. } if label == merge => {
                    return Some(BranchExit::BreakLoop);
                }
                OpenConstruct::Loop { continuing, is_continuing, .. } => {
                    return (label == continuing && !is_continuing).then_some(BranchExit::Continue);
                }
            }
        }
        None
    }

    fn leave(&mut self, exit: BranchExit, label: Word) {
        match (exit, self.scopes.last_mut()) {
            (BranchExit::FallThrough, Some(OpenConstruct::Switch(switch))) => {
                switch.fallen_to = Some(label)
            }
            (BranchExit::End | BranchExit::FallThrough, _) => {}
            (BranchExit::BreakSwitch, _) => self.body.emit(WgslStmt::Break),
            (BranchExit::BreakLoop, _) => self.break_loop(),
            (BranchExit::Continue, _) => self.body.emit(WgslStmt::Continue),
        }
    }

    /// WGSL's `break` leaves only a `switch` that is in the way, so that sets a flag first.
    pub fn break_loop(&mut self) {
        let nearest =
            self.scopes.iter_mut().rfind(|it| !matches!(it, OpenConstruct::Selection { .. }));
        if let Some(OpenConstruct::Switch(switch)) = nearest {
            let name = Some("leave_loop".to_owned());
            let declare = || self.body.function.add_local(name, WgslType::BOOL, Role::Temporary);
            let flag = switch.escape.get_or_insert_with(declare);
            self.body.assign(flag, WgslExpr::bool(true));
        }
        self.body.emit(WgslStmt::Break);
    }

    /// Writes a block, or the construct that it heads. Returns the block that follows.
    pub fn block(&mut self, label: Word) -> Result<Option<Word>> {
        let block =
            self.source.blocks.get(&label).ok_or_else(|| damaged("a branch has no target"))?;
        if !self.written.insert(label) {
            return Err(damaged("its control flow is not structured").at(&block.terminator));
        }
        match block.merge {
            Some(merge) if merge.op == Op::LoopMerge => {
                self.repetition(label, block, merge.first()?)
            }
            _ => self.straight(label, block),
        }
    }

    fn straight(&mut self, label: Word, block: &outline::SpirvBlock<'_>) -> Result<Option<Word>> {
        self.body.instructions(&block.instructions)?;
        let selection = block.merge.filter(|merge| merge.op == Op::SelectionMerge);
        let merge = selection.map(|merge| merge.first().map(|[label]| label)).transpose()?;
        self.terminator(label, &block.terminator, merge).map_err(|it| it.at(&block.terminator))
    }

    fn terminator(
        &mut self,
        from: Word,
        last: &Instruction<'_>,
        merge: Option<Word>,
    ) -> Result<Option<Word>> {
        match (last.op, merge) {
            (Op::Branch, _) => self.edge(from, last.first::<1>()?[0]).map(Some),
            (Op::BranchConditional, _) => self.conditional(from, last.first()?, merge),
            (Op::Switch, Some(merge)) => self.switch(from, last.operands, merge),
            (Op::Switch, None) => Err(damaged("a switch has no merge block")),
            _ => self.body.end(last).map(|()| None),
        }
    }

    /// Assigns the phis of `to`, all at once.
    pub fn edge(&mut self, from: Word, to: Word) -> Result<Word> {
        self.reached.insert(to);
        let body = &mut *self.body;
        body.budget.spend(Work::Node, 1, None);
        body.budget.check()?;
        let mut assignments = Vec::new();
        for &[ty, id, value] in self.source.phis.get(&(from, to)).into_iter().flatten() {
            if !body.items.contains_key(&id) {
                let (name, ty) = (body.module.name(id), body.module.types.value(ty)?);
                let local = body.function.add_local(name, ty, Role::Temporary);
                body.define_item(id, Item::Value(local));
            }
            let (place, value) = (body.value(id)?, body.value(value)?);
            if place.local().is_none() || place.ty != value.ty {
                return Err(mistyped());
            }
            if place != value {
                assignments.push((place, body.copy(None, value)));
            }
        }
        assignments.into_iter().for_each(|(place, value)| body.assign(&place, value));
        Ok(to)
    }

    pub fn if_reached(&self, merge: Word) -> Option<Word> {
        self.reached.contains(&merge).then_some(merge)
    }

    /// The statements that `write` emits, one level deeper.
    pub fn nested(&mut self, write: impl FnOnce(&mut Self) -> Result<()>) -> Result<WgslBlock> {
        self.depth += 1;
        limits::BLOCK_NESTING.check(self.depth, None)?;
        let outer = std::mem::take(&mut self.body.out);
        write(self)?;
        self.depth -= 1;
        Ok(std::mem::replace(&mut self.body.out, outer))
    }

    fn arm(&mut self, from: Word, to: Word) -> Result<WgslBlock> {
        self.nested(|flow| flow.edge(from, to).and_then(|to| flow.sequence(to)))
    }

    fn conditional(
        &mut self,
        from: Word,
        [condition, yes, no]: [Word; 3],
        merge: Option<Word>,
    ) -> Result<Option<Word>> {
        let condition = self.body.value(condition)?;
        if condition.ty != WgslType::BOOL {
            return Err(mistyped());
        }
        if yes == no && merge.is_none() {
            return self.edge(from, yes).map(Some);
        }
        self.scopes.extend(merge.map(|merge| OpenConstruct::Selection { merge }));
        let exits = [yes, no].map(|label| self.exit_to(label));
        let jumps = |exit: Option<BranchExit>| {
            !matches!(exit, None | Some(BranchExit::End | BranchExit::FallThrough))
        };
        let is_continuing =
            matches!(self.scopes.last(), Some(OpenConstruct::Loop { is_continuing: true, .. }));
        match (merge, exits) {
            (None, [Some(BranchExit::BreakLoop), Some(BranchExit::End)]) if is_continuing => {
                self.back_edge(from, condition, yes, no)?;
            }
            (None, [Some(BranchExit::End), Some(BranchExit::BreakLoop)]) if is_continuing => {
                self.back_edge(from, condition.not(), no, yes)?;
            }
            (None, [first, second]) if jumps(first) || jumps(second) => {
                let is_first = first == Some(BranchExit::BreakLoop) || !jumps(second);
                let (condition, out, on) =
                    if is_first { (condition, yes, no) } else { (condition.not(), no, yes) };
                let accept = self.arm(from, out)?;
                self.body.emit(WgslStmt::when(condition, accept));
                return self.edge(from, on).map(Some);
            }
            _ if yes == no => {
                let mut only = self.arm(from, yes)?;
                self.body.out.append(&mut only);
            }
            _ => {
                let (accept, reject) = (self.arm(from, yes)?, self.arm(from, no)?);
                self.body.emit(WgslStmt::If { condition, accept, reject });
            }
        }
        Ok(merge.and_then(|merge| {
            self.scopes.pop();
            self.if_reached(merge)
        }))
    }

    /// The header's phis keep their values if the loop ends, since what follows may use them.
    fn back_edge(&mut self, from: Word, ends: WgslExpr, merge: Word, header: Word) -> Result<()> {
        let ends = self.body.copy(None, ends);
        self.edge(from, merge)?;
        let again = self.nested(|flow| flow.edge(from, header).map(drop))?;
        if !again.is_empty() {
            self.body.emit(WgslStmt::when(ends.clone().not(), again));
        }
        self.body.emit(WgslStmt::BreakIf(ends));
        Ok(())
    }

    fn repetition(
        &mut self,
        header: Word,
        block: &outline::SpirvBlock<'_>,
        [merge, continuing]: [Word; 2],
    ) -> Result<Option<Word>> {
        self.scopes.push(OpenConstruct::Loop { header, merge, continuing, is_continuing: false });
        let body =
            self.nested(|flow| flow.straight(header, block).and_then(|next| flow.go_on(next)))?;
        self.scopes.pop();
        self.scopes.push(OpenConstruct::Loop { header, merge, continuing, is_continuing: true });
        let was_continuing = std::mem::replace(&mut self.body.is_continuing, true);
        let start = self.if_reached(continuing);
        let continuing = self.nested(|flow| flow.go_on(start))?;
        self.body.is_continuing = was_continuing;
        self.scopes.pop();
        self.body.emit(WgslStmt::Loop { body, continuing });
        Ok(self.if_reached(merge))
    }
}
