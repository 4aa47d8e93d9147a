//! Finds where each local is read and written.
//!
//! A position counts statements in the order of the text. The end of each block takes one too.

use crate::budget::{Budget, Work};
use crate::import::wgsl::{Effects, Kind, Role, WgslBlock, WgslExpr, WgslFunction, WgslStmt};

pub type Position = u32;

#[derive(Default)]
pub struct Survey {
    pub locals: Vec<LocalMentions>,
    /// The end of each block, by the order in which blocks start.
    pub block_ends: Vec<Position>,
    /// Where memory outside the function may change.
    memory_writes: Vec<Position>,
    /// Where the set of invocations that run together may change.
    forks: Vec<Position>,
    loops: Vec<(Position, Position)>,
}

#[derive(Clone, Default)]
pub struct LocalMentions {
    pub reads: u32,
    pub writes: Vec<Position>,
    /// Zero if there is none.
    pub first: Position,
    pub last: Position,
    /// If the first mention assigns all of it, the block in which that stands.
    pub assigned_in: Option<usize>,
    /// Whether `&&` or `||` may skip a read.
    pub may_be_skipped: bool,
    /// The last loop that mentions it and starts after its first mention.
    inner_loop: Option<usize>,
}

impl Survey {
    pub fn of(function: &WgslFunction, budget: &Budget) -> Self {
        let locals = vec![LocalMentions::default(); function.locals.len()];
        let mut walker = Walker {
            survey: Self { locals, ..Self::default() },
            open_loops: Vec::new(),
            position: 0,
            budget,
        };
        walker.block(&function.body);
        walker.survey
    }

    /// Whether the local stands for one value that the source gave no name.
    pub fn is_anonymous_value(&self, function: &WgslFunction, local: usize) -> bool {
        let (mentions, declared) = (&self.locals[local], &function.locals[local]);
        let Some(block) = mentions.assigned_in else { return false };
        let comes_first =
            declared.role == Role::Temporary || mentions.last < self.block_ends[block];
        mentions.writes.len() == 1 && declared.name.is_none() && comes_first
    }

    /// The end of the loop at `start`.
    pub fn loop_end(&self, start: Position) -> Position {
        self.loops[self.loops.partition_point(|&(other, _)| other < start)].1
    }

    pub fn is_read_in_inner_loop(&self, local: usize) -> bool {
        self.locals[local].inner_loop.is_some()
    }

    /// The last position that may run between the local's first mention and another.
    pub fn horizon(&self, local: usize) -> Position {
        let mentions = &self.locals[local];
        mentions.last.max(mentions.inner_loop.map_or(0, |index| self.loops[index].1))
    }

    /// The last position at which `expr` still has the value that it has at `position`.
    pub fn deadline(&self, expr: &WgslExpr, position: Position) -> Position {
        let next = |events: &[Position]| {
            let index = events.partition_point(|&event| event <= position);
            events.get(index).copied().unwrap_or(Position::MAX)
        };
        let mut deadline = Position::MAX;
        expr.walk(&mut |expr| {
            if let Some(local) = expr.local() {
                deadline = deadline.min(next(&self.locals[local].writes));
            }
        });
        for (effect, events) in
            [(Effects::READS, &self.memory_writes), (Effects::CONVERGES, &self.forks)]
        {
            if expr.effects.contains(effect) {
                deadline = deadline.min(next(events));
            }
        }
        deadline
    }
}

struct Walker<'a> {
    survey: Survey,
    open_loops: Vec<usize>,
    position: Position,
    budget: &'a Budget,
}

impl Walker<'_> {
    fn block(&mut self, block: &WgslBlock) {
        let index = self.survey.block_ends.len();
        self.survey.block_ends.push(0);
        block.iter().for_each(|stmt| self.stmt(stmt, index));
        self.position += 1;
        self.survey.block_ends[index] = self.position;
        self.survey.forks.push(self.position);
    }

    fn stmt(&mut self, stmt: &WgslStmt, block: usize) {
        self.position += 1;
        let (exprs, blocks) = stmt.parts();
        self.budget.spend(Work::Step, exprs.iter().map(|expr| expr.size as usize).sum(), None);
        let acts = exprs.iter().any(|expr| expr.acts());
        if acts {
            self.survey.memory_writes.push(self.position);
        }
        if acts || !blocks.is_empty() || matches!(stmt, WgslStmt::Discard) {
            self.survey.forks.push(self.position);
        }
        if let WgslStmt::Assign { place, value } = stmt {
            self.read(value, false);
            if let Some(local) = place.local().filter(|&it| self.survey.locals[it].first == 0) {
                self.survey.locals[local].assigned_in = Some(block);
            }
            return self.write(place);
        }
        exprs.into_iter().for_each(|expr| self.read(expr, false));
        if matches!(stmt, WgslStmt::Loop { .. }) {
            let index = self.survey.loops.len();
            self.survey.loops.push((self.position, 0));
            self.open_loops.push(index);
            blocks.into_iter().for_each(|block| self.block(block));
            self.open_loops.pop();
            self.survey.loops[index].1 = self.position;
        } else {
            blocks.into_iter().for_each(|block| self.block(block));
        }
    }

    fn read(&mut self, expr: &WgslExpr, may_be_skipped: bool) {
        match (&expr.kind, &expr.operands[..]) {
            (&Kind::Local(local), _) => {
                let mentions = self.mention(local);
                mentions.reads += 1;
                mentions.may_be_skipped |= may_be_skipped;
            }
            (Kind::Binary(op), [left, right]) if op.short_circuits() => {
                self.read(left, may_be_skipped);
                self.read(right, true);
            }
            (Kind::AddressOf, [place]) if place.root().local().is_some() => {
                self.read(place, may_be_skipped);
                self.write(place.root());
            }
            (_, operands) => operands.iter().for_each(|it| self.read(it, may_be_skipped)),
        }
    }

    fn write(&mut self, place: &WgslExpr) {
        let position = self.position;
        if let Some(whole) = place.whole() {
            place.operands[1..].iter().for_each(|index| self.read(index, false));
            self.write(whole);
        } else if let Some(local) = place.local() {
            self.mention(local).writes.push(position);
        } else {
            self.read(place, false);
            self.survey.memory_writes.push(position);
        }
    }

    fn mention(&mut self, local: usize) -> &mut LocalMentions {
        let (mentions, loops) = (&mut self.survey.locals[local], &self.survey.loops);
        if mentions.first == 0 {
            mentions.first = self.position;
        }
        mentions.last = self.position;
        let outer = self.open_loops.partition_point(|&index| loops[index].0 < mentions.first);
        mentions.inner_loop = self.open_loops.get(outer).copied().or(mentions.inner_loop);
        mentions
    }
}
