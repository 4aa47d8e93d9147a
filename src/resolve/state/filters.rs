//! Diagnostic filters: the `diagnostic` directive and attribute.

use foldhash::HashMap;
use wgslc_syntax::Symbol;
use wgslc_syntax::tree::{self, ExprKind};

use super::ModuleState;
use super::attributes::AttributeName;
use crate::analysis::facts::Severities;
use crate::base::{Extension, Span};
use crate::diagnostics::{ErrorCode, Problem, Severity};
use crate::options::Rule;
use crate::resolve::Resolved;

/// A rule's name, whether or not we know it: `name` or `category.name`.
type RuleName = (Option<Symbol>, Symbol);

impl ModuleState<'_> {
    pub(super) fn global_filters(&mut self, filters: &[(tree::ExprList, Span)]) {
        let given = &self.options.default_severities;
        self.filters.is_lenient = self.options.lenient;
        // wgpu does not check this for its matrices, so a shader in its spelling is only warned.
        let is_strict = self.has(Extension::SubgroupMatrix);
        let usual = |rule| match rule {
            Rule::SubgroupMatrixUniformity if is_strict => Severity::Error,
            Rule::DerivativeUniformity | Rule::SubgroupUniformity => self.filters.unfiltered(),
            _ => Severity::Warning,
        };
        let mut defaults: Severities = std::array::from_fn(|index| Some(usual(Rule::ALL[index])));
        given.iter().for_each(|(&rule, &severity)| defaults[rule as usize] = severity);
        if self.options.lenient {
            let words = filters.iter().flat_map(|&(args, _)| &self.tree.expr_lists[args]);
            let named = words.filter_map(|&word| self.text(self.tree.span(word)).parse().ok());
            let chosen: Vec<Rule> = named.chain(given.keys().copied()).collect();
            let rules = [Rule::DerivativeUniformity, Rule::SubgroupUniformity];
            self.filters.tolerated = rules.into_iter().filter(|it| !chosen.contains(it)).collect();
        }
        self.filters.initial = match filters {
            [] => defaults,
            _ => self.apply_filters(defaults, filters, true),
        };
    }

    /// Puts the `@diagnostic` filters among `attributes` in force from `start` on, and returns
    /// what was in force before, unless there are none.
    pub fn enter_filters(
        &mut self,
        attributes: tree::Attributes,
        start: u32,
    ) -> Option<Severities> {
        let mut filters = Vec::new();
        for attribute in &self.tree.attributes[attributes] {
            if self.spelling(attribute.name.span) == AttributeName::Diagnostic.into_str().as_bytes()
            {
                filters.push((attribute.args.unwrap_or_default(), attribute.span));
            }
        }
        if filters.is_empty() {
            return None;
        }
        let outer = self.filters.latest();
        let severities = self.apply_filters(outer, &filters, false);
        self.filters.change(start, severities);
        Some(outer)
    }

    /// Directives may repeat a filter; the attributes in one place must name different rules.
    #[inline(never)]
    fn apply_filters(
        &mut self,
        mut severities: Severities,
        filters: &[(tree::ExprList, Span)],
        may_repeat: bool,
    ) -> Severities {
        let mut seen = HashMap::default();
        for &(args, span) in filters {
            let Ok((severity, name, rule)) = self.filter(args, span) else { continue };
            let &mut (earlier, earlier_span) = seen.entry(name).or_insert((severity, span));
            if earlier_span != span && (earlier != severity || !may_repeat) {
                let problem = Problem::error(
                    ErrorCode::ConflictingFilters,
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
                ErrorCode::InvalidAttribute,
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
                let is_known = |rule: &Rule| self.options.lint || !rule.is_lint();
                let (named, rule) = (text.parse::<Rule>(), text.parse().ok().filter(is_known));
                if rule.is_none() {
                    let known = Rule::ALL.iter().filter(|rule| is_known(rule)).map(<&str>::from);
                    let problem = Problem::error(
                        ErrorCode::UnknownRule,
                        span,
                        format!("`{text}` is not a diagnostic rule"),
                    );
                    let problem = match named {
                        Ok(_) => problem
                            .help("every compiler ignores a lint's full name, with `wgslc.`")
                            .insert(span.start, "wgslc."),
                        Err(_) => problem.did_you_mean(text, known),
                    };
                    self.report(problem.severity(Severity::Warning));
                }
                Ok((severity, (None, name), rule))
            }
            ExprKind::Member(base, name)
                if let ExprKind::Name(category) = self.tree.exprs[base].kind =>
            {
                let rule = self.tree.symbols.text(name).parse().ok();
                let rule = rule.filter(|&rule: &Rule| match self.tree.symbols.text(category) {
                    "chromium" => rule == Rule::SubgroupMatrixUniformity,
                    category => category == "wgslc" && rule.is_lint(),
                });
                Ok((severity, (Some(category), name), rule))
            }
            _ => Err(self.error(
                ErrorCode::InvalidAttribute,
                span,
                "expected the name of a diagnostic rule",
            )),
        }
    }
}
