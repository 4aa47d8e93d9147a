//! Reads a macro's definition.

use std::rc::Rc;

use foldhash::HashMap;
use wgslc_syntax::{Symbol, is_line_break};

use super::Preprocessor;
use super::directives::invalid;
use super::scan::{PpKind, PpToken};
use crate::base::Span;
use crate::diagnostics::{ErrorCode, Problem, Severity, Source};
use crate::limits;

/// What messages call the host's definitions.
const HOSTS_FILE: &str = "<defines>";

pub enum Macro {
    Line,
    Counter,
    Written(MacroDefinition),
}

pub struct MacroDefinition {
    pub name: Span,
    /// How many it has, if it has parentheses. `...` counts as the last.
    pub parameters: Option<usize>,
    pub is_variadic: bool,
    pub body: Vec<BodyPart>,
    is_hosts: bool,
}

#[derive(Clone, Copy)]
pub struct BodyPart {
    pub token: PpToken,
    pub role: BodyRole,
    /// Whether `##` comes before it.
    pub is_pasted: bool,
    /// Whether it is within `__VA_OPT__(..)`.
    pub needs_variadics: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BodyRole {
    Itself,
    Parameter(usize),
    /// A parameter after `#`.
    Quoted(usize),
}

impl MacroDefinition {
    fn is_same(&self, other: &Self) -> bool {
        let meaning = |it: &BodyPart| (it.token.text, it.role, it.is_pasted, it.needs_variadics);
        (self.parameters, self.is_variadic) == (other.parameters, other.is_variadic)
            && self.body.iter().map(meaning).eq(other.body.iter().map(meaning))
    }
}

type ParameterIndices = HashMap<Symbol, usize>;

impl Preprocessor<'_> {
    pub(super) fn define_builtins(&mut self) {
        for (name, builtin) in [("__LINE__", Macro::Line), ("__COUNTER__", Macro::Counter)] {
            self.macros.insert(self.symbols.intern(name), Rc::new(builtin));
        }
    }

    /// They become the lines of a file, for messages to show. Each is read alone, so that no value
    /// can reach into the next line.
    pub(super) fn define_hosts_macros(&mut self) -> Result<(), Problem> {
        const DEFINE: &str = "#define ";
        let mut lines = Vec::new();
        for (name, value) in &self.options.defines {
            if !is_macro_head(name) || value.contains(is_line_break) {
                let (name, value) = (name.escape_debug(), value.escape_debug());
                let message = format!("`{name}={value}` is not a valid macro");
                return Err(Problem::error(ErrorCode::InvalidDirective, None, message)
                    .help("a macro has a name, perhaps with parameters, and a value on one line"));
            }
            lines.push(format!("{DEFINE}{name} {value}\n"));
        }
        if lines.is_empty() {
            return Ok(());
        }
        let text = lines.concat();
        self.add_file(&Source::new(HOSTS_FILE, &text), None)?;
        let mut start = (self.written.text().len() - text.len()) as u32;
        for line in lines {
            let span = Span::new(start, start + line.len() as u32 - 1);
            let tokens = self.scan_line(&mut Span::new(start + DEFINE.len() as u32, span.end))?;
            self.define(span, &tokens, true)?;
            start = span.end + 1;
        }
        Ok(())
    }

    /// `line` is what follows the `#define` at `span`.
    pub(super) fn define(
        &mut self,
        span: Span,
        line: &[PpToken],
        is_hosts: bool,
    ) -> Result<(), Problem> {
        let name = self.macro_name(span, line)?;
        let (mut rest, mut indices, mut is_variadic) = (&line[1..], HashMap::default(), false);
        let has_parentheses = self.is(rest.first(), "(") && !rest[0].is_spaced;
        if has_parentheses {
            let Some(end) = rest.iter().position(|it| self.is(Some(it), ")")) else {
                return Err(invalid(rest[0].place, "this list of parameters has no `)`"));
            };
            is_variadic = self.is(rest.get(end - 1), "...");
            indices = self.parameters(&rest[1..=end])?;
            rest = &rest[end + 1..];
        }
        let parameters = has_parentheses.then_some(indices.len());
        let body = self.body(rest, has_parentheses.then_some(&indices), is_variadic)?;
        let definition =
            MacroDefinition { name: name.place, parameters, is_variadic, body, is_hosts };
        match self.macros.get(&name.text).map(|earlier| &**earlier) {
            Some(Macro::Written(earlier)) if earlier.is_hosts => return Ok(()),
            Some(Macro::Written(earlier)) if !earlier.is_same(&definition) => {
                let message = format!("the macro `{}` is redefined", self.text(name));
                let warning = Problem::error(ErrorCode::InvalidMacro, name.place, message)
                    .severity(Severity::Warning)
                    .label(earlier.name, "this definition is replaced")
                    .help("if that is meant, `#undef` it first");
                self.report(warning)?;
            }
            _ => {}
        }
        self.macros.insert(name.text, Rc::new(Macro::Written(definition)));
        Ok(())
    }

    /// `list` ends with its `)`.
    fn parameters(&mut self, list: &[PpToken]) -> Result<ParameterIndices, Problem> {
        let mut indices = HashMap::default();
        if list.len() == 1 {
            return Ok(indices);
        }
        for pair in list.chunks(2) {
            let name = match self.text(pair[0]) {
                "..." if self.is(pair.get(1), ")") => self.symbols.intern("__VA_ARGS__"),
                _ if pair[0].kind == PpKind::Word => pair[0].text,
                _ => return Err(invalid(pair[0].place, "expected a parameter's name")),
            };
            if !self.is(pair.get(1), ",") && !self.is(pair.get(1), ")") {
                return Err(invalid(pair[1].place, "expected `,` or `)`"));
            }
            if indices.insert(name, indices.len()).is_some() {
                return Err(invalid(pair[0].place, "another parameter has this name"));
            }
            limits::PARAMETERS.check(indices.len(), pair[0].place)?;
        }
        Ok(indices)
    }

    fn body(
        &self,
        tokens: &[PpToken],
        parameters: Option<&ParameterIndices>,
        is_variadic: bool,
    ) -> Result<Vec<BodyPart>, Problem> {
        const LONE_PASTE: &str = "`##` needs a token on each side";
        let index_of = |token: &PpToken| parameters?.get(&token.text).copied();
        let (mut body, mut tokens) = (Vec::new(), tokens.iter().peekable());
        // The `##` that waits for its right side, and the open `__VA_OPT__` with its parentheses.
        let (mut paste, mut optional) = (None, None);
        while let Some(&token) = tokens.next() {
            let role = match (self.text(token), &mut optional) {
                ("##", _) if body.is_empty() => return Err(invalid(token.place, LONE_PASTE)),
                ("##", _) => {
                    paste = Some(token.place);
                    continue;
                }
                ("#", _) if parameters.is_some() => match tokens.next().and_then(index_of) {
                    Some(index) => BodyRole::Quoted(index),
                    None => return Err(invalid(token.place, "a parameter must follow `#`")),
                },
                ("__VA_OPT__", None) if is_variadic && self.is(tokens.peek().copied(), "(") => {
                    optional = tokens.next().map(|open| (open.place, 0u32));
                    continue;
                }
                (")", Some((_, 0))) => {
                    optional = None;
                    continue;
                }
                (text @ ("(" | ")"), Some((_, depth))) => {
                    *depth = if text == "(" { *depth + 1 } else { *depth - 1 };
                    BodyRole::Itself
                }
                _ => index_of(&token).map_or(BodyRole::Itself, BodyRole::Parameter),
            };
            let (is_pasted, needs_variadics) = (paste.take().is_some(), optional.is_some());
            body.push(BodyPart { token, role, is_pasted, needs_variadics });
        }
        match (paste, optional) {
            (Some(span), _) => Err(invalid(span, LONE_PASTE)),
            (_, Some((span, _))) => Err(invalid(span, "this has no `)`")),
            (None, None) => Ok(body),
        }
    }
}

/// Whether `text` is a name, alone or with a list in parentheses.
pub fn is_macro_head(text: &str) -> bool {
    let Some((PpKind::Word, length)) = super::scan::first_token(text) else { return false };
    let list = text[length..].strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let is_list = |list: &str| !list.contains(|it| it == ')' || is_line_break(it));
    length == text.len() || list.is_some_and(is_list)
}
