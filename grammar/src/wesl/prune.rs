//! Drops the nodes whose conditions are false. It scans the arenas, so it does not recurse.

use foldhash::{HashMap, HashSet};

use super::condition::{Branch, Condition};
use super::{Extras, Guards, HeaderEffect};
use crate::SyntaxErrorKind::InvalidCondition;
use crate::arena::{Arena, Id, List};
use crate::error::MOST_PROBLEMS;
use crate::tree::*;
use crate::{File, Span, SyntaxError};

/// Where a file's nodes start in the arenas.
pub(super) struct FirstNodes {
    block: usize,
    stmt: usize,
}

impl FirstNodes {
    pub fn after(tree: &Tree) -> Self {
        Self { block: tree.blocks.len(), stmt: tree.stmts.len() }
    }
}

/// After a node with `@if` or `@elif`: whether a branch has been taken.
type ConditionChain = Option<bool>;

struct Pruner<'a> {
    conditions: HashMap<u32, Condition>,
    errors: &'a mut Vec<SyntaxError>,
}

pub(super) fn prune(
    tree: &mut Tree,
    first: FirstNodes,
    file: &mut File,
    extras: &mut Extras,
    guards: Guards,
    unscoped_blocks: bool,
) {
    let is_whole = file.errors.is_empty();
    let mut pruner = Pruner { conditions: guards.conditions, errors: &mut file.errors };

    let mut header = guards.header;
    let items =
        header.iter().map(|&(span, _)| span).chain(file.declarations.iter().map(|it| it.span));
    let dropped = pruner.module_scope(items, &guards.groups);
    header.retain(|(span, _)| !dropped.contains(&span.start));
    prune_header(&header, &mut file.directives, extras);
    file.declarations.retain_mut(|declaration| {
        let is_kept = !dropped.contains(&declaration.span.start);
        extras.disabled.extend(declaration.kind.name().filter(|_| !is_kept));
        pruner.fields(tree, declaration);
        if is_kept
            && let DeclarationKind::Struct { name, members } = declaration.kind
            && members.is_empty()
        {
            extras.emptied.push(name.span);
            *declaration = Declaration::invalid(Some(name), declaration.span);
        }
        is_kept
    });
    if pruner.conditions.is_empty() {
        return;
    }
    pruner.statements(tree, &first);
    extras.has_conditional_block = tree.stmts.items()[first.stmt..]
        .iter()
        .any(|stmt| pruner.conditional_block(tree, stmt).is_some());
    if unscoped_blocks && extras.has_conditional_block {
        pruner.splice_blocks(tree, first.block);
    }

    // After a syntax error, the nodes that conditions guard may be missing.
    let mut misplaced: Vec<_> =
        pruner.conditions.values().filter(|condition| is_whole && !condition.is_placed).collect();
    misplaced.sort_by_key(|condition| condition.span);
    file.errors.extend(misplaced.iter().take(MOST_PROBLEMS).map(|condition| {
        SyntaxError::new(InvalidCondition, condition.span, "a condition cannot stand here").help(
            "put it before a whole import, directive, declaration, member, parameter, statement or case",
        )
    }));
}

fn prune_header(
    kept: &[(Span, Option<HeaderEffect>)],
    directives: &mut Vec<Directive>,
    extras: &mut Extras,
) {
    let is_kept = |offset: u32| {
        let next = kept.partition_point(|(span, _)| span.end <= offset);
        kept.get(next).is_some_and(|(span, _)| span.start <= offset)
    };
    directives.retain(|directive| is_kept(directive.span().start));
    let dropped = extras.imports.extract_if(.., |import| !is_kept(import.statement));
    extras.disabled.extend(dropped.filter_map(|import| import.name));
    for effect in kept.iter().filter_map(|&(_, effect)| effect) {
        match effect {
            HeaderEffect::Wildcardable => extras.is_wildcardable = true,
            HeaderEffect::Filter(rule, severity) => {
                extras.filters.insert((None, rule), severity);
            }
        }
    }
}

impl Pruner<'_> {
    /// Whether the node at `start` stays. `chain` passes from each node to its next sibling.
    fn keeps(&mut self, start: u32, chain: &mut ConditionChain) -> bool {
        let Some(condition) = self.conditions.get_mut(&start) else {
            *chain = None;
            return true;
        };
        condition.is_placed = true;
        let is_decided = condition.branch != Branch::If
            && chain.unwrap_or_else(|| {
                if self.errors.len() < MOST_PROBLEMS {
                    let message = "this does not follow something with `@if` or `@elif`";
                    self.errors.push(SyntaxError::new(InvalidCondition, condition.span, message));
                }
                false
            });
        *chain = (condition.branch != Branch::Else).then_some(is_decided || condition.holds);
        condition.holds && !is_decided
    }

    /// Where each of the `items` starts that a condition drops, its own or a group's.
    fn module_scope(&mut self, items: impl Iterator<Item = Span>, groups: &[Span]) -> HashSet<u32> {
        let mut nodes: Vec<_> = items.map(|item| (item.start, None)).collect();
        nodes.extend(groups.iter().map(|group| (group.start, Some(group.end))));
        nodes.sort_unstable();
        // For each open group: its end, whether it stays, and the chain that goes on after it.
        let mut open: Vec<(u32, bool, ConditionChain)> = Vec::new();
        let (mut dropped, mut chain) = (HashSet::default(), None);
        for (start, group_end) in nodes {
            while let Some((.., outer)) = open.pop_if(|&mut (end, ..)| end <= start) {
                chain = outer;
            }
            let is_kept =
                self.keeps(start, &mut chain) && open.last().is_none_or(|&(_, is_kept, _)| is_kept);
            open.extend(group_end.map(|end| (end, is_kept, chain.take())));
            dropped.extend((!is_kept).then_some(start));
        }
        dropped
    }

    /// Moves the nodes that stay to the front of `list`, and shortens it to them.
    fn list<T>(
        &mut self,
        arena: &mut Arena<T>,
        list: &mut List<T>,
        start: impl Fn(&T) -> u32,
    ) -> ConditionChain {
        let (nodes, mut chain, mut count) = (&mut arena[*list], None, 0);
        for index in 0..nodes.len() {
            if self.keeps(start(&nodes[index]), &mut chain) {
                nodes.swap(count, index);
                count += 1;
            }
        }
        *list = List::from_range(list.range().start..list.range().start + count);
        chain
    }

    fn fields(&mut self, tree: &mut Tree, declaration: &mut Declaration) {
        let (DeclarationKind::Struct { members: fields, .. }
        | DeclarationKind::Function(Function { parameters: fields, .. })) = &mut declaration.kind
        else {
            return;
        };
        let written = *fields;
        self.list(&mut tree.fields, fields, |field| {
            start_of(&tree.attributes, field.attributes, field.name.span)
        });
        if let DeclarationKind::Struct { members, .. } = declaration.kind {
            // A structure depends on every name among its expressions. A member's end with its type.
            for member in &tree.fields[written][members.len()..] {
                let start = start_of(&tree.attributes, member.attributes, member.name.span);
                let exprs = tree.exprs.items_mut()[..=member.ty.index()].iter_mut().rev();
                exprs
                    .take_while(|expr| expr.span.start >= start)
                    .for_each(|expr| expr.kind = ExprKind::Default);
            }
        }
    }

    fn statements(&mut self, tree: &mut Tree, first: &FirstNodes) {
        let chains: Vec<_> = tree.blocks.items_mut()[first.block..]
            .iter_mut()
            .map(|block| self.list(&mut tree.stmts, &mut block.stmts, |stmt| stmt.span.start))
            .collect();
        let chain_after = |block: Id<Block>| chains[block.index() - first.block];
        for id in (first.stmt..tree.stmts.len()).map(Id::from_index) {
            let mut kind = tree.stmts[id].kind;
            match &mut kind {
                StmtKind::Switch { cases, .. } => {
                    let start =
                        |case: &Case| tree.exprs[tree.expr_lists[case.selectors][0]].span.start;
                    self.list(&mut tree.cases, cases, start);
                }
                StmtKind::Loop { body, continuing: clause @ Some(_), .. } => {
                    clause.take_if(|Continuing { body: block, break_if }| {
                        let mut chain = chain_after(*block);
                        break_if
                            .take_if(|test| !self.keeps(tree.exprs[*test].span.start, &mut chain));
                        let Block { attributes, span, .. } = tree.blocks[*block];
                        !self.keeps(
                            start_of(&tree.attributes, attributes, span),
                            &mut chain_after(*body),
                        )
                    });
                }
                StmtKind::For { initializer, update, .. } => {
                    for clause in [initializer, update] {
                        clause.take_if(|stmt| !self.keeps(tree.stmts[*stmt].span.start, &mut None));
                    }
                }
                _ => continue,
            }
            tree.stmts[id].kind = kind;
        }
    }

    fn conditional_block(&self, tree: &Tree, stmt: &Stmt) -> Option<Id<Block>> {
        let StmtKind::Block(id) = stmt.kind else { return None };
        (tree.blocks[id].attributes.is_empty() && self.conditions.contains_key(&stmt.span.start))
            .then_some(id)
    }

    /// Outer blocks come later in the arena. Going backwards copies each statement once.
    fn splice_blocks(&self, tree: &mut Tree, first_block: usize) {
        for id in (first_block..tree.blocks.len()).rev().map(Id::<Block>::from_index) {
            let mut pending: Vec<_> = tree.blocks[id].stmts.ids().rev().collect();
            let mut spliced = List::EMPTY;
            while let Some(stmt) = pending.pop().map(|stmt| tree.stmts[stmt]) {
                match self.conditional_block(tree, &stmt) {
                    Some(inner) => {
                        pending.extend(std::mem::take(&mut tree.blocks[inner].stmts).ids().rev())
                    }
                    None => spliced = tree.stmts.append(spliced, stmt),
                }
            }
            tree.blocks[id].stmts = spliced;
        }
    }
}

fn start_of(arena: &Arena<Attribute>, attributes: Attributes, rest: Span) -> u32 {
    arena[attributes].first().map_or(rest.start, |first| first.span.start)
}
