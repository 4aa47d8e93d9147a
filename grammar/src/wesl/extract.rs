//! Takes WESL's additions out of a file's tokens, so that WGSL's tokens remain.

use super::condition::Condition;
use super::{Extras, Guards, HeaderEffect, LONGEST_PATH, Rule, SEPARATOR, Severity, Visibility};
use crate::builder::Builder;
use crate::error::quote;
use crate::token::{Lexeme, Token};
use crate::{Span, SyntaxError, SyntaxErrorKind};

pub(super) type Parsed<T> = Result<T, Box<SyntaxError>>;

pub(super) struct Extractor<'a, 'source> {
    pub build: &'a mut Builder<'source>,
    pub is_on: &'a dyn Fn(&str) -> bool,
    pub extras: &'a mut Extras,
    guards: &'a mut Guards,
    rest: &'a [Lexeme],
    /// The last token that was read.
    pub last: Span,
    kept: Vec<Lexeme>,
    braces: u32,
    /// The `{` of each group that is open.
    groups: Vec<Span>,
    has_declaration: bool,
}

/// What WESL may have among the attributes of a node.
#[derive(Default)]
struct Prefix {
    condition: Option<Condition>,
    filters: Vec<(Rule, Severity)>,
}

pub(super) fn extract(
    build: &mut Builder<'_>,
    lexemes: &[Lexeme],
    is_on: &dyn Fn(&str) -> bool,
    extras: &mut Extras,
    guards: &mut Guards,
) -> Vec<Lexeme> {
    let mut extractor = Extractor {
        build,
        is_on,
        extras,
        guards,
        rest: lexemes,
        last: Span::default(),
        kept: Vec::with_capacity(lexemes.len()),
        braces: 0,
        groups: Vec::new(),
        has_declaration: false,
    };
    while let Some(first) = extractor.token(0) {
        let previous = extractor.kept.last().map(|lexeme| lexeme.token);
        let follows_item = matches!(previous, None | Some(Token::Semicolon | Token::CloseBrace));
        let is_item = extractor.braces == 0 && follows_item;
        if is_item || first == Token::At { extractor.node(is_item) } else { extractor.keep() }
    }
    if let Some(&open) = extractor.groups.last() {
        let error = extractor.expected("`}`", SyntaxErrorKind::UnexpectedToken);
        extractor.build.report(error.related(open, "this `{` is not closed"));
    }
    extractor.kept
}

impl<'source> Extractor<'_, 'source> {
    pub fn token(&self, ahead: usize) -> Option<Token> {
        self.rest.get(ahead).map(|lexeme| lexeme.token)
    }

    /// A token's place; past the end, that of the end.
    pub fn span(&self, ahead: usize) -> Span {
        let end = self.rest.last().map_or(self.last.end, |last| last.span.end);
        self.rest.get(ahead).map_or(Span::new(end, end), |lexeme| lexeme.span)
    }

    pub fn text(&self, ahead: usize) -> &'source str {
        &self.build.source[self.span(ahead).range()]
    }

    pub fn skip(&mut self, count: usize) {
        self.last = self.span(count - 1);
        self.rest = self.rest.get(count..).unwrap_or_default();
    }

    /// Skips the next token if it is `text`.
    pub fn accept(&mut self, text: &str) -> bool {
        let is_next = self.text(0) == text;
        if is_next {
            self.skip(1);
        }
        is_next
    }

    pub fn expect(&mut self, text: &str, kind: SyntaxErrorKind) -> Parsed<()> {
        if self.accept(text) { Ok(()) } else { Err(self.expected(&quote(text), kind)) }
    }

    pub fn expected(&self, what: &str, kind: SyntaxErrorKind) -> Box<SyntaxError> {
        let found = self.token(0).map_or("the end of the file".to_owned(), |_| quote(self.text(0)));
        Box::new(SyntaxError::new(kind, self.span(0), format!("expected {what}, found {found}")))
    }

    /// Passes on one token, or one path as a name.
    fn keep(&mut self) {
        let Some(&(mut lexeme)) = self.rest.first() else { return };
        let mut length = 1;
        match lexeme.token {
            Token::OpenBrace => self.braces += 1,
            Token::CloseBrace => self.braces = self.braces.saturating_sub(1),
            Token::Name(_) if self.token(1) == Some(Token::PathSeparator) => {
                length = self.path_length();
                let segments: Vec<_> = (0..length).step_by(2).map(|at| self.text(at)).collect();
                let symbol = self.build.tree.symbols.intern(&segments.join(SEPARATOR));
                lexeme = Lexeme {
                    token: Token::Name(symbol),
                    span: self.span(0).to(self.span(length - 1)),
                };
            }
            _ => {}
        }
        self.kept.push(lexeme);
        self.skip(length);
    }

    /// How many tokens the path here takes; one where only a plain name may stand.
    fn path_length(&mut self) -> usize {
        use Token::*;
        let mut length = 1;
        while self.token(length) == Some(PathSeparator)
            && matches!(self.token(length + 1), Some(Name(_)))
        {
            length += 2;
            if length / 2 == LONGEST_PATH {
                self.build.report(*too_long(self.span(0)));
            }
        }
        let previous = self.kept.last().map(|lexeme| lexeme.token);
        let is_declared = matches!(
            previous,
            Some(
                Let | Const
                    | Var
                    | Override
                    | Fn
                    | Struct
                    | Alias
                    | TemplateEnd
                    | Dot
                    | At
                    | PathSeparator
            )
        );
        let is_field = self.token(length) == Some(Colon)
            && !matches!(self.token(length + 1), Some(OpenBrace | At));
        if is_declared || is_field {
            // All of it is left for the parser to refuse.
            self.kept.extend(&self.rest[..length - 1]);
            self.rest = &self.rest[length - 1..];
            return 1;
        }
        length
    }

    /// The attributes of a node and its first token; or all of it, if only WESL has such nodes.
    fn node(&mut self, is_item: bool) {
        let first = self.kept.len();
        let prefix = self.attributes(is_item);
        let visibility = if is_item { self.visibility() } else { None };
        let has_attributes = self.kept.len() > first;
        let start = if has_attributes { self.kept[first].span.start } else { self.span(0).start };
        let keywords = match (self.token(0), self.token(1)) {
            (Some(Token::Case | Token::Continuing), _) if !has_attributes => 1,
            (Some(Token::Break), Some(Token::If)) if !has_attributes => 2,
            _ => 0,
        };
        if let Some(condition) = prefix.condition {
            let previous = first.checked_sub(1).map(|index| self.kept[index].token);
            let key = match previous {
                // No node starts at the condition itself, so it is reported as misplaced.
                Some(Token::Case | Token::Continuing | Token::If) => condition.span.start,
                _ if keywords > 0 => self.span(keywords).start,
                _ => start,
            };
            self.guards.conditions.insert(key, condition);
        }
        self.extras.visibilities.extend(visibility.map(|visibility| (start, visibility)));
        self.extras
            .filters
            .extend(prefix.filters.iter().map(|&(rule, severity)| ((Some(start), rule), severity)));
        if is_item && !has_attributes {
            self.item(prefix.condition.is_some())
        } else {
            self.keep()
        }
        self.has_declaration |= is_item && has_attributes;
    }

    fn attributes(&mut self, is_item: bool) -> Prefix {
        let mut prefix = Prefix::default();
        while self.token(0) == Some(Token::At) && self.token(1) != Some(Token::Bang) {
            if let Some(condition) = self.condition() {
                if let Some(first) = prefix.condition.replace(condition) {
                    self.build.report(condition.follows(first));
                }
            } else if let Some(filter) = self.filter(1).filter(|_| is_item) {
                prefix.filters.push(filter);
            } else {
                self.keep();
                self.keep();
                self.keep_arguments();
            }
        }
        prefix
    }

    fn keep_arguments(&mut self) {
        let mut depth = 0u32;
        loop {
            match self.token(0) {
                Some(Token::OpenParen) => depth += 1,
                _ if depth == 0 => return,
                Some(Token::CloseParen) => depth -= 1,
                None | Some(Token::At | Token::Semicolon | Token::OpenBrace) => return,
                Some(_) => {}
            }
            self.keep();
        }
    }

    /// Takes `diagnostic(severity, rule)`, `ahead` tokens on, if the rule is one of WESL's.
    fn filter(&mut self, ahead: usize) -> Option<(Rule, Severity)> {
        let ["diagnostic", "(", severity, ",", rule, end, after] =
            std::array::from_fn(|at| self.text(ahead + at))
        else {
            return None;
        };
        let rule = Rule::ALL.into_iter().find(|known| known.name() == rule)?;
        let severity = match severity {
            "off" => Severity::Off,
            "info" => Severity::Info,
            "warning" => Severity::Warning,
            "error" => Severity::Error,
            _ => return None,
        };
        match (end, after) {
            (")", _) => self.skip(ahead + 6),
            (",", ")") => self.skip(ahead + 7),
            _ => return None,
        }
        Some((rule, severity))
    }

    fn visibility(&mut self) -> Option<Visibility> {
        let is_declaration =
            matches!(self.text(1), "fn" | "struct" | "alias" | "const" | "override" | "var");
        let visibility = match self.text(0) {
            "public" if is_declaration || self.text(1) == "import" => Visibility::Public,
            "private" if is_declaration => Visibility::Private,
            _ => return None,
        };
        self.skip(1);
        Some(visibility)
    }

    /// Something at module scope that has no attribute of WGSL's.
    fn item(&mut self, has_condition: bool) {
        let start = self.span(0);
        let effect = match (self.text(0), self.text(1)) {
            ("{", _) if has_condition => {
                self.groups.push(start);
                return self.skip(1);
            }
            ("}", _) if let Some(open) = self.groups.pop() => {
                self.guards.groups.push(open.to(start));
                return self.skip(1);
            }
            ("import", _) => self.import_statement().map(|()| None),
            ("@", "!") => self.module_attribute().map(Some),
            ("diagnostic", _) if let Some((rule, severity)) = self.filter(0) => self
                .expect(";", SyntaxErrorKind::UnexpectedToken)
                .map(|()| Some(HeaderEffect::Filter(rule, severity))),
            ("diagnostic" | "enable" | "requires", _) => return self.directive(),
            _ => {
                self.has_declaration = true;
                return self.keep();
            }
        };
        match effect {
            Ok(effect) => self.guards.header.push((start.to(self.last), effect)),
            Err(error) => {
                self.build.report(*error);
                return self.skip_statement();
            }
        }
        if self.has_declaration {
            let message = "imports and directives must come before the declarations";
            let span = start.to(self.last);
            self.build.report(SyntaxError::new(SyntaxErrorKind::MisplacedDirective, span, message));
        }
    }

    fn directive(&mut self) {
        use Token::*;
        let start = self.span(0);
        self.keep();
        while matches!(self.token(0), Some(Name(_) | Comma | Dot | OpenParen | CloseParen)) {
            self.keep();
        }
        self.guards.header.push((start.to(self.last), None));
    }

    fn module_attribute(&mut self) -> Parsed<HeaderEffect> {
        self.skip(2);
        self.expect("wildcardable", SyntaxErrorKind::UnexpectedToken)?;
        self.expect(";", SyntaxErrorKind::UnexpectedToken)?;
        Ok(HeaderEffect::Wildcardable)
    }

    /// After an error: goes past the next `;`, or up to whatever starts another item.
    fn skip_statement(&mut self) {
        while !self.accept(";")
            && !matches!(self.text(0), "" | "@" | "import" | "fn" | "struct" | "var" | "const")
        {
            self.skip(1);
        }
    }
}

pub(super) fn too_long(span: Span) -> Box<SyntaxError> {
    let message = format!("this path has more than {LONGEST_PATH} segments");
    Box::new(SyntaxError::new(SyntaxErrorKind::InvalidImport, span, message))
}
