//! Diagnostic filters: the `diagnostic` directive and attribute.

use foldhash::HashMap;
use strum::VariantNames;
use wgslc_syntax::Symbol;
use wgslc_syntax::tree::{self, ExprKind};

use super::attributes::AttributeName;
use super::{Resolved, Resolver};
use crate::ast::Span;
use crate::diagnostics::{Code, Problem, Severity};
use crate::options::{ModuleOptions, Rule};

/// The severity of each [`Rule`]; `None` is off.
type Severities = [Option<Severity>; 2];

/// The severities in force throughout the source.
pub(super) struct Filters {
    current: Severities,
    /// From which offset each applies, in order. The first starts at 0.
    changes: Vec<(u32, Severities)>,
}

impl Filters {
    pub fn new(options: &ModuleOptions) -> Self {
        let default =
            |rule| options.default_severities.get(&rule).copied().unwrap_or(Some(Severity::Error));
        Self {
            current: [Rule::DerivativeUniformity, Rule::SubgroupUniformity].map(default),
            changes: Vec::new(),
        }
    }

    pub fn severity_at(&self, rule: Rule, span: Span) -> Option<Severity> {
        let following = self.changes.partition_point(|&(start, _)| start <= span.start);
        self.changes[following - 1].1[rule as usize]
    }

    fn change(&mut self, start: u32, severities: Severities) {
        self.current = severities;
        self.changes.push((start, severities));
    }
}

/// A rule's name, whether or not we know it: `name` or `category.name`.
type RuleName = (Option<Symbol>, Symbol);

impl Resolver<'_> {
    pub(super) fn global_filters(&mut self, filters: &[(tree::ExprList, Span)]) {
        let severities = self.apply_filters(filters.iter().copied(), true);
        self.filters.change(0, severities);
    }

    /// Runs `resolve` with the `@diagnostic` filters among `attributes` in force over `range`.
    #[inline]
    pub(super) fn with_filters<R>(
        &mut self,
        attributes: tree::Attributes,
        range: Span,
        resolve: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let outer = self.filters.current;
        if !attributes.is_empty() {
            self.enter_filters(attributes, range.start);
        }
        let result = resolve(self);
        if !attributes.is_empty() {
            self.filters.change(range.end, outer);
        }
        result
    }

    fn enter_filters(&mut self, attributes: tree::Attributes, start: u32) {
        let tree = self.tree;
        let filters = tree.attributes[attributes]
            .iter()
            .filter(|attribute| {
                tree.symbols.text(attribute.name.symbol) == AttributeName::Diagnostic.into_str()
            })
            .map(|attribute| (attribute.args.unwrap_or_default(), attribute.span));
        let severities = self.apply_filters(filters, false);
        self.filters.change(start, severities);
    }

    /// Directives may repeat a filter; the attributes in one place must name different rules.
    fn apply_filters(
        &mut self,
        filters: impl Iterator<Item = (tree::ExprList, Span)>,
        may_repeat: bool,
    ) -> Severities {
        let mut severities = self.filters.current;
        let mut seen = HashMap::default();
        for (args, span) in filters {
            let Ok((severity, name, rule)) = self.filter(args, span) else { continue };
            let &mut (earlier, earlier_span) = seen.entry(name).or_insert((severity, span));
            if earlier_span != span && (earlier != severity || !may_repeat) {
                let problem = Problem::error(
                    Code::ConflictingFilters,
                    span,
                    "two filters here name the same rule",
                );
                self.report(problem.label(earlier_span, "the other filter"));
            }
            if let Some(rule) = rule {
                severities[rule as usize] = severity;
            }
        }
        severities
    }

    fn filter(
        &mut self,
        args: tree::ExprList,
        span: Span,
    ) -> Resolved<(Option<Severity>, RuleName, Option<Rule>)> {
        const SEVERITIES: [Option<Severity>; 4] =
            [Some(Severity::Error), Some(Severity::Warning), Some(Severity::Info), None];
        let &[severity, rule] = &self.tree.expr_lists[args] else {
            let problem = Problem::error(
                Code::InvalidAttribute,
                span,
                "a filter takes a severity and a rule",
            );
            return Err(
                self.report(problem.help("for example `diagnostic(off, derivative_uniformity)`"))
            );
        };
        let severity = SEVERITIES
            [self.choose_word(severity, "a severity", &["error", "warning", "info", "off"])?];
        let tree::Expr { kind, span } = self.tree.exprs[rule];
        match kind {
            ExprKind::Name(name) => {
                let text = self.text(span);
                let rule = text.parse().ok();
                if rule.is_none() {
                    let problem = Problem::error(
                        Code::UnknownRule,
                        span,
                        format!("`{text}` is not a diagnostic rule"),
                    );
                    self.report(
                        problem
                            .severity(Severity::Warning)
                            .did_you_mean(text, Rule::VARIANTS.iter().copied()),
                    );
                }
                Ok((severity, (None, name), rule))
            }
            ExprKind::Member(base, name)
                if let ExprKind::Name(category) = self.tree.exprs[base].kind =>
            {
                Ok((severity, (Some(category), name), None))
            }
            _ => Err(self.error(
                Code::InvalidAttribute,
                span,
                "expected the name of a diagnostic rule",
            )),
        }
    }
}
