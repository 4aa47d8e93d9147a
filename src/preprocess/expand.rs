//! Replaces macros, by C's rules.
//!
//! A macro's body goes in front of the tokens that are still to be read, so it is scanned again
//! together with them. Until the reading has passed the body's end, the macro does not expand.

use foldhash::HashSet;
use wgslc_syntax::Symbol;

use super::Preprocessor;
use super::define::{BodyRole, Macro, MacroDefinition};
use super::scan::{self, PpKind, PpToken};
use crate::base::Span;
use crate::budget::Work;
use crate::diagnostics::{ErrorCode, MacroSpelling, Problem};
use crate::limits;

#[derive(Default)]
pub struct Expander {
    /// What comes before the rest of the files, with the next at the end.
    pending: Vec<Pending>,
    /// The macros whose bodies are being read.
    active: HashSet<Symbol>,
    /// How many lists are being expanded within each other.
    depth: usize,
    counter: u32,
}

enum Pending {
    Token(PpToken),
    EndOfMacro(Symbol),
    /// Stays until [`Preprocessor::with_list`] takes it away.
    EndOfList,
}

/// Where the arguments of a macro may come from, once no token is pending.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Files,
    Nowhere,
}

impl Expander {
    pub fn take(&mut self) -> Option<PpToken> {
        let mut token = self.peek()?;
        self.pending.pop();
        token.is_final |= self.active.contains(&token.text);
        Some(token)
    }

    fn peek(&mut self) -> Option<PpToken> {
        loop {
            match *self.pending.last()? {
                Pending::Token(token) => return Some(token),
                Pending::EndOfMacro(name) => self.active.remove(&name),
                Pending::EndOfList => return None,
            };
            self.pending.pop();
        }
    }

    fn push(&mut self, tokens: &[PpToken], end: Pending) {
        self.pending.push(end);
        self.pending.extend(tokens.iter().rev().copied().map(Pending::Token));
    }
}

/// One use of a macro.
struct MacroCall<'a> {
    definition: &'a MacroDefinition,
    /// From its name to its `)`.
    place: Span,
    arguments: Vec<Vec<PpToken>>,
    /// Each argument with its own macros replaced, once that is needed.
    expanded: Vec<Option<Vec<PpToken>>>,
}

fn misuse(span: Span, message: String) -> Problem {
    Problem::error(ErrorCode::InvalidMacro, span, message)
}

impl Preprocessor<'_> {
    /// If `name` starts the use of a macro, takes the rest of that and makes the result pending.
    pub(super) fn expand(&mut self, name: PpToken, reach: Reach) -> Result<bool, Problem> {
        let may_expand = name.kind == PpKind::Word && !name.is_final;
        let Some(found) = self.macros.get(&name.text).filter(|_| may_expand).cloned() else {
            return Ok(false);
        };
        let mut result = match &*found {
            Macro::Line => vec![self.number(self.written.line(name.place).2, name)],
            Macro::Counter => {
                self.expander.counter += 1;
                vec![self.number(self.expander.counter as usize - 1, name)]
            }
            Macro::Written(definition) => match self.call(name, definition, reach)? {
                Some(call) => self.substitute(call)?,
                None => return Ok(false),
            },
        };
        result.iter_mut().take(1).for_each(|first| first.is_spaced = name.is_spaced);
        self.expander.active.insert(name.text);
        self.expander.push(&result, Pending::EndOfMacro(name.text));
        Ok(true)
    }

    /// `tokens` with their macros replaced, as if nothing followed them.
    pub(super) fn expand_list(
        &mut self,
        tokens: &[PpToken],
        span: Span,
    ) -> Result<Vec<PpToken>, Problem> {
        self.with_list(tokens, span, |_, token| Ok(token))
    }

    /// Like [`Self::expand_list`], but `finish` gets each token that is no macro, and may take those
    /// after it.
    pub(super) fn with_list(
        &mut self,
        tokens: &[PpToken],
        span: Span,
        finish: fn(&mut Self, PpToken) -> Result<PpToken, Problem>,
    ) -> Result<Vec<PpToken>, Problem> {
        self.expander.depth += 1;
        limits::MACRO_NESTING.check(self.expander.depth, span)?;
        self.charge_tokens(tokens.len(), span)?;
        self.expander.push(tokens, Pending::EndOfList);
        let mut result = Vec::new();
        while let Some(token) = self.expander.take() {
            if !self.expand(token, Reach::Nowhere)? {
                result.push(finish(self, token)?);
            }
        }
        self.expander.pending.pop();
        self.expander.depth -= 1;
        Ok(result)
    }

    pub(super) fn number(&mut self, value: usize, instead_of: PpToken) -> PpToken {
        let text = self.symbols.intern(itoa::Buffer::new().format(value));
        PpToken { kind: PpKind::Number, text, ..instead_of }
    }

    /// `None` if the macro has parameters, and no `(` follows its name.
    fn call<'d>(
        &mut self,
        name: PpToken,
        definition: &'d MacroDefinition,
        reach: Reach,
    ) -> Result<Option<MacroCall<'d>>, Problem> {
        let (mut place, mut arguments) = (name.place, Vec::new());
        if let Some(count) = definition.parameters {
            let is_called = match self.expander.peek() {
                Some(next) => self.text(next) == "(",
                None => reach == Reach::Files && self.parenthesis_follows(),
            };
            if !is_called {
                return Ok(None);
            }
            let most = if definition.is_variadic { count } else { usize::MAX };
            let close;
            (arguments, close) = self.arguments(name, most, reach)?;
            place = Span::new(place.start.min(close.start), place.end.max(close.end));
            match arguments.len() {
                1 if count == 0 && arguments[0].is_empty() => {}
                given if given + 1 == count && definition.is_variadic => arguments.push(Vec::new()),
                given if given == count => {}
                given => return Err(self.wrong_count(name, definition, given)),
            }
        }
        Ok(Some(MacroCall { definition, place, expanded: vec![None; arguments.len()], arguments }))
    }

    /// Reads from `(` to `)`, and gives the place of that too. Commas make `most` arguments at most.
    fn arguments(
        &mut self,
        name: PpToken,
        most: usize,
        reach: Reach,
    ) -> Result<(Vec<Vec<PpToken>>, Span), Problem> {
        let (mut arguments, mut argument) = (Vec::new(), Vec::new());
        let (mut depth, mut follows_space) = (0u32, false);
        loop {
            let token = match self.expander.take() {
                None if reach == Reach::Files => self.read()?,
                token => token,
            };
            let Some(mut token) = token else {
                let message =
                    format!("the arguments of the macro `{}` have no `)`", self.text(name));
                return Err(misuse(name.place, message));
            };
            token.is_spaced |= std::mem::replace(&mut follows_space, token.kind.is_space());
            self.charge_tokens(1, name.place)?;
            let text = self.text(token);
            depth += u32::from(text == "(");
            match (text, depth) {
                _ if follows_space => {}
                ("(", 1) => {}
                (")", 1) => {
                    arguments.push(argument);
                    return Ok((arguments, token.place));
                }
                (",", 1) if arguments.len() + 1 < most => {
                    arguments.push(std::mem::take(&mut argument));
                }
                _ => argument.push(token),
            }
            depth -= u32::from(text == ")");
        }
    }

    fn wrong_count(&self, name: PpToken, definition: &MacroDefinition, given: usize) -> Problem {
        let count = definition.parameters.unwrap_or(0) - usize::from(definition.is_variadic);
        let least = if definition.is_variadic { "at least " } else { "" };
        let (text, plural) = (self.text(name), if count == 1 { "" } else { "s" });
        let message =
            format!("the macro `{text}` takes {least}{count} argument{plural}, not {given}");
        let problem = misuse(name.place, message).label(definition.name, "it is defined here");
        match given > count {
            true => problem.note("any comma outside parentheses ends an argument, even in `<..>`"),
            false => problem,
        }
    }

    /// The macro's body, with the arguments in the places of its parameters.
    fn substitute(&mut self, mut call: MacroCall) -> Result<Vec<PpToken>, Problem> {
        let (definition, place) = (call.definition, call.place);
        let variadic = definition.is_variadic.then(|| call.arguments.len() - 1);
        let (mut result, mut left_is_empty) = (Vec::<PpToken>::new(), true);
        self.charge_tokens(1 + definition.body.len(), place)?;
        for (at, part) in definition.body.iter().enumerate() {
            let spelling = MacroSpelling { name: definition.name, text: part.token.place };
            let own = PpToken { place, spelling: Some(spelling), ..part.token };
            let is_pasted = part.is_pasted && !left_is_empty;
            let is_raw =
                part.is_pasted || definition.body.get(at + 1).is_some_and(|it| it.is_pasted);
            let is_left_out = match variadic.filter(|_| part.needs_variadics) {
                Some(index) => self.expanded_argument(&mut call, index)?.is_empty(),
                None => false,
            };
            let tokens = match part.role {
                _ if is_left_out => &[][..],
                BodyRole::Itself => &[own],
                BodyRole::Quoted(index) => &[self.quote(&call.arguments[index], own)?],
                BodyRole::Parameter(index) if is_raw => &call.arguments[index],
                BodyRole::Parameter(index) => self.expanded_argument(&mut call, index)?,
            };
            self.charge_tokens(tokens.len().saturating_sub(1), place)?;
            // GNU's `, ## __VA_ARGS__` pastes nothing, and drops the comma if nothing follows it.
            let is_after_comma = is_pasted
                && variadic.map(BodyRole::Parameter) == Some(part.role)
                && self.is(result.last(), ",");
            if let Some((&first, rest)) = tokens.split_first() {
                let first = match result.pop_if(|_| is_pasted && !is_after_comma) {
                    Some(left) => self.paste(left, first, own)?,
                    None => PpToken { is_spaced: own.is_spaced, ..first },
                };
                result.push(first);
                result.extend(rest);
            } else if is_after_comma {
                result.pop();
            }
            left_is_empty = tokens.is_empty() && (!is_pasted || is_after_comma);
        }
        Ok(result)
    }

    fn expanded_argument<'c>(
        &mut self,
        call: &'c mut MacroCall,
        index: usize,
    ) -> Result<&'c [PpToken], Problem> {
        Ok(match &mut call.expanded[index] {
            Some(tokens) => tokens,
            unknown => unknown.insert(self.expand_list(&call.arguments[index], call.place)?),
        })
    }

    /// The new token stands where `own` does.
    fn paste(&mut self, left: PpToken, right: PpToken, own: PpToken) -> Result<PpToken, Problem> {
        let text = self.spell(&[left, PpToken { is_spaced: false, ..right }], own.place)?;
        match scan::first_token(&text) {
            Some((kind @ (PpKind::Word | PpKind::Number | PpKind::Punctuation), length))
                if length == text.len() =>
            {
                let text = self.symbols.intern(&text);
                Ok(PpToken { kind, text, is_spaced: left.is_spaced, ..own })
            }
            _ => {
                let (left, right) = (self.text(left), self.text(right));
                Err(misuse(own.place, format!("`{left}` and `{right}` do not make one token"))
                    .label(own.spelling.map(|it| it.text), "`##` joins them here"))
            }
        }
    }

    /// WGSL has no strings, but `#include` and `#line` take one.
    fn quote(&mut self, argument: &[PpToken], own: PpToken) -> Result<PpToken, Problem> {
        let text = format!("\"{}\"", self.spell(argument, own.place)?);
        Ok(PpToken { kind: PpKind::String, text: self.symbols.intern(&text), ..own })
    }

    /// The tokens as one text.
    pub(super) fn spell(&self, tokens: &[PpToken], span: Span) -> Result<String, Problem> {
        let mut text = String::new();
        for &token in tokens {
            self.charge(Work::Step, self.text(token).len() + 1, span)?;
            text.extend((token.is_spaced && !text.is_empty()).then_some(' '));
            text.push_str(self.text(token));
        }
        Ok(text)
    }
}
