//! `OpSwitch`. WGSL has no fall-through, so cases that fall into each other become one.
//!
//! ```wgsl
//! // case 0: a(); case 1: b(); default: c();
//! case 0, 1, default {
//!     if x == 0 { a(); }
//!     if x == 0 || x == 1 { b(); }
//!     c();
//! }
//! ```

use foldhash::HashSet;
use foldhash::fast::RandomState;
use indexmap::IndexMap;
use spirv::Word;
use wgslc_syntax::BinaryOp;

use super::flow::{BranchExit, Flow, OpenConstruct, SwitchScope};
use crate::import::binary::split;
use crate::import::refusal::{Result, damaged, lacks};
use crate::import::wgsl::{WgslBlock, WgslCase, WgslExpr, WgslStmt, WgslType};
use crate::types::Scalar;

/// A target of the switch.
#[derive(Default)]
struct SwitchArm {
    selectors: Vec<Option<WgslExpr>>,
    body: WgslBlock,
    falls_to: Option<Word>,
}

impl Flow<'_, '_, '_> {
    pub fn switch(&mut self, from: Word, operands: &[Word], merge: Word) -> Result<Option<Word>> {
        let ([selector, default], pairs) = split(operands)?;
        let mask =
            if self.body.module.narrow_values.contains(&selector) { 0xffff } else { Word::MAX };
        let selector = self.body.value(selector)?;
        let WgslType::Scalar(scalar @ (Scalar::I32 | Scalar::U32)) = selector.ty else {
            return Err(lacks("`switch` on 64 bits"));
        };
        let cases = pairs
            .as_chunks()
            .0
            .iter()
            .map(|&[value, label]| (Some(WgslExpr::int(scalar, (value & mask).into())), label));
        let mut arms = IndexMap::<Word, SwitchArm, RandomState>::default();
        for (value, label) in cases.chain([(None, default)]) {
            arms.entry(label).or_default().selectors.push(value);
        }

        self.scopes.push(OpenConstruct::Switch(SwitchScope { merge, ..SwitchScope::default() }));
        let own: HashSet<_> =
            arms.keys().copied().filter(|&it| self.exit_to(it).is_none()).collect();
        // A case may also be entered by falling into it, so what comes from here is assigned first.
        for &label in arms.keys().filter(|label| own.contains(label)) {
            self.edge(from, label)?;
        }
        self.switch_scope().cases = own;
        for (&label, arm) in &mut arms {
            arm.body = self.nested(|flow| match flow.exit_to(label) {
                Some(BranchExit::FallThrough) => {
                    flow.block(label).and_then(|next| flow.go_on(next))
                }
                _ => flow.edge(from, label).and_then(|label| flow.sequence(label)),
            })?;
            arm.falls_to = self.switch_scope().fallen_to.take();
        }
        let escape = self.switch_scope().escape.take();
        self.scopes.pop();

        let cases = self.join_chains(&selector, arms)?;
        escape.iter().for_each(|flag| self.body.assign(flag, WgslExpr::bool(false)));
        self.body.emit(WgslStmt::Switch { selector, cases });
        if let Some(flag) = escape {
            let accept = self.nested(|flow| {
                flow.break_loop();
                Ok(())
            })?;
            self.body.emit(WgslStmt::when(flag, accept));
        }
        Ok(self.if_reached(merge))
    }

    fn switch_scope(&mut self) -> &mut SwitchScope {
        match self.scopes.last_mut() {
            Some(OpenConstruct::Switch(scope)) => scope,
            _ => unreachable!("each case closes the constructs that it opens"),
        }
    }

    fn join_chains(
        &mut self,
        selector: &WgslExpr,
        mut arms: IndexMap<Word, SwitchArm, RandomState>,
    ) -> Result<Vec<WgslCase>> {
        let fallen_into: HashSet<_> = arms.values().filter_map(|arm| arm.falls_to).collect();
        let starts: Vec<_> = arms.keys().copied().filter(|it| !fallen_into.contains(it)).collect();
        let mut cases = Vec::new();
        let tangled = || damaged("the cases of a switch fall through in no order");
        for start in starts {
            let (mut chain, mut next) = (Vec::new(), Some(start));
            while let Some(label) = next {
                let arm = arms.swap_remove(&label).ok_or_else(tangled)?;
                next = arm.falls_to;
                chain.push(arm);
            }
            cases.push(self.join(selector, chain)?);
        }
        if arms.is_empty() { Ok(cases) } else { Err(tangled()) }
    }

    fn join(&mut self, selector: &WgslExpr, chain: Vec<SwitchArm>) -> Result<WgslCase> {
        let selectors: Vec<_> =
            chain.iter().flat_map(|arm| arm.selectors.iter().cloned()).collect();
        let body = self.body.nested(|body| {
            let (mut later, mut has_entered) = (&selectors[..], None);
            for mut arm in chain {
                later = &later[arm.selectors.len()..];
                if later.is_empty() {
                    body.out.append(&mut arm.body);
                    break;
                }
                // After `default`, control has entered unless it does so later.
                let (values, test, join) = match arm.selectors.iter().any(Option::is_none) {
                    true => {
                        has_entered = None;
                        (later, BinaryOp::NotEqual, BinaryOp::LogicalAnd)
                    }
                    false => (&arm.selectors[..], BinaryOp::Equal, BinaryOp::LogicalOr),
                };
                for value in values.iter().flatten() {
                    let test = selector.clone().binary(test, value.clone());
                    let joined = has_entered
                        .map_or(test.clone(), |so_far: WgslExpr| so_far.binary(join, test));
                    has_entered = Some(body.bind(joined));
                }
                body.emit(WgslStmt::when(
                    has_entered.clone().unwrap_or(WgslExpr::bool(true)),
                    arm.body,
                ));
            }
            Ok(())
        })?;
        Ok(WgslCase { selectors, body })
    }
}
