//! Declares each local as late and as deep as its mentions allow, and with its first value if that
//! comes before all reads. A loop whose `continuing` needs none of its body's locals may then be a
//! `for` or a `while`.

use super::survey::{Position, Survey};
use crate::budget::Budget;
use crate::import::wgsl::{Role, WgslBlock, WgslExpr, WgslFunction, WgslStmt};

pub fn declare_locals(function: &mut WgslFunction, budget: &Budget) {
    close_loops(&mut function.body);
    let survey = Survey::of(function, budget);
    let mut waiting: Vec<_> = (0..function.locals.len())
        .filter(|&it| survey.locals[it].first > 0 && function.locals[it].role != Role::Parameter)
        .collect();
    waiting.sort_by_key(|&local| std::cmp::Reverse((survey.locals[local].first, local)));
    let body = std::mem::take(&mut function.body);
    let mut declarer =
        Declarer { function, survey: &survey, waiting, scopes: Vec::new(), blocks: 0, position: 0 };
    declarer.function.body = declarer.block(body);
}

/// Where nothing continues, all of `continuing` but its last statement can end the body instead.
fn close_loops(block: &mut WgslBlock) {
    for stmt in block {
        stmt.parts_mut().1.into_iter().for_each(close_loops);
        if let WgslStmt::Loop { body, continuing } = stmt
            && !body.iter().any(WgslStmt::continues)
            && super::branches::may_reach_end(body)
        {
            let last = continuing.pop();
            body.append(continuing);
            continuing.extend(last);
        }
    }
}

struct Declarer<'a> {
    function: &'a mut WgslFunction,
    survey: &'a Survey,
    /// The locals that are still undeclared, with the one that is mentioned first at the end.
    waiting: Vec<usize>,
    scopes: Vec<DeclaringBlock>,
    blocks: usize,
    position: Position,
}

#[derive(Default)]
struct DeclaringBlock {
    /// The statements before the current one.
    done: WgslBlock,
    end: Position,
    /// For the body of a loop, whose scope also takes in `continuing`: where the body itself ends.
    body_end: Option<Position>,
    has_continued: bool,
    /// Whether `continuing` mentions a local that the body declares.
    lends_to_continuing: bool,
}

impl Declarer<'_> {
    fn open(&mut self) {
        self.scopes.push(DeclaringBlock {
            end: self.survey.block_ends[self.blocks],
            ..DeclaringBlock::default()
        });
        self.blocks += 1;
    }

    fn innermost(&mut self) -> &mut DeclaringBlock {
        self.scopes.last_mut().expect("every statement is in a block")
    }

    fn fill(&mut self, block: WgslBlock) {
        for stmt in block {
            let stmt = self.stmt(stmt);
            self.innermost().done.push(stmt);
        }
        self.position += 1;
    }

    fn block(&mut self, block: WgslBlock) -> WgslBlock {
        self.open();
        self.fill(block);
        self.scopes.pop().unwrap_or_default().done
    }

    fn stmt(&mut self, mut stmt: WgslStmt) -> WgslStmt {
        self.position += 1;
        let (survey, position) = (self.survey, self.position);
        while let Some(local) = self.waiting.pop_if(|it| survey.locals[*it].first == position) {
            stmt = self.declare(local, stmt);
        }
        match stmt {
            WgslStmt::Loop { body, continuing } => return self.repetition(body, continuing),
            WgslStmt::Continue => {
                let body = self.scopes.iter_mut().rfind(|scope| scope.body_end.is_some());
                body.into_iter().for_each(|body| body.has_continued = true);
            }
            _ => {}
        }
        stmt.parts_mut().1.into_iter().for_each(|it| *it = self.block(std::mem::take(it)));
        stmt
    }

    /// Declares a local that `stmt` is the first to mention, before it or in its stead.
    fn declare(&mut self, local: usize, stmt: WgslStmt) -> WgslStmt {
        let mentions = &self.survey.locals[local];
        let mut depth = self.scopes.partition_point(|scope| scope.end > mentions.last) - 1;
        let scope = &mut self.scopes[depth];
        if scope.body_end.is_some_and(|end| end < mentions.last) {
            // A `continue` may not skip the declaration of what `continuing` uses.
            scope.lends_to_continuing |= !scope.has_continued;
            depth -= usize::from(scope.has_continued);
        }
        match stmt {
            WgslStmt::Assign { value, .. }
                if mentions.assigned_in.is_some() && depth == self.scopes.len() - 1 =>
            {
                WgslStmt::Declare { local, value: Some(value), changes: mentions.writes.len() > 1 }
            }
            stmt => {
                if self.function.locals[local].role == Role::Variable {
                    let body = self.scopes.iter().position(|scope| scope.body_end.is_some());
                    depth = depth.min(body.map_or(depth, |body| body - 1));
                }
                self.scopes[depth].done.push(WgslStmt::Declare {
                    local,
                    value: None,
                    changes: true,
                });
                stmt
            }
        }
    }

    fn repetition(&mut self, body: WgslBlock, continuing: WgslBlock) -> WgslStmt {
        self.open();
        let body_end = self.innermost().end;
        let end = self.survey.loop_end(self.position);
        *self.innermost() =
            DeclaringBlock { end, body_end: Some(body_end), ..DeclaringBlock::default() };
        self.fill(body);
        let continuing = self.block(continuing);
        let DeclaringBlock { done: mut body, lends_to_continuing, has_continued, .. } =
            self.scopes.pop().unwrap_or_default();
        let mut step = continuing;
        let is_step = |step: &WgslBlock| matches!(step[..], [] | [WgslStmt::Assign { .. }]);
        if lends_to_continuing && !has_continued && is_step(&step) {
            body.append(&mut step);
        }
        let fits_head = step.is_empty() || is_step(&step) && !lends_to_continuing;
        let Some(condition) = exit_test(&body).filter(|_| fits_head) else {
            if !has_continued && is_step(&step) {
                body.append(&mut step);
            }
            return WgslStmt::Loop { body, continuing: step };
        };
        body.remove(0);
        let counter = match &step[..] {
            [WgslStmt::Assign { place, .. }] => place.local(),
            _ => None,
        };
        let counter = counter.filter(|&local| self.survey.locals[local].last < end);
        let start = self.innermost().done.pop_if(
            |last| matches!(*last, WgslStmt::Declare { local, .. } if Some(local) == counter),
        );
        if let (Some(local), Some(_)) = (counter, &start) {
            self.function.locals[local].name.get_or_insert_with(|| "i".to_owned());
        }
        WgslStmt::For { start: start.into_iter().collect(), condition, step, body }
    }
}

/// What must hold for a loop to go on, if its body starts by testing that.
fn exit_test(body: &WgslBlock) -> Option<WgslExpr> {
    match body.first()? {
        WgslStmt::If { condition, accept, reject } if reject.is_empty() => {
            matches!(accept[..], [WgslStmt::Break]).then(|| condition.clone().not())
        }
        _ => None,
    }
}
