//! Where code mentions a `const`, whose value is all that the AST holds.

use super::{Name, Value};
use crate::base::{Arrange, SharedList, Span};

/// A numeric const-expression in a function that is, or has in it, the name of a `const`.
#[derive(Clone, Copy, Debug)]
pub struct Mention {
    /// That of the expression's node, by which a printer finds this.
    pub span: Span,
    /// After any conversion or splat that the context asked for.
    pub value: Value,
    pub wording: Wording,
}

#[derive(Clone, Copy, Debug)]
pub enum Wording {
    /// The name alone. A scalar may have been splatted.
    Name { name: Name, is_scalar: bool },
    /// A larger expression, without any parentheses around it.
    Expression(Span),
}

/// Those of a module, in source order. Every pipeline shares them.
#[derive(Clone, Debug, Default)]
pub struct Mentions(SharedList<Mention>);

impl Mentions {
    pub fn new(mut all: Vec<Mention>) -> Self {
        all.arrange_by_key(|mention| mention.span.start);
        Self(all.into())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub fn at(&self, span: Span) -> Option<&Mention> {
        self.starting_at(span).first().filter(|mention| mention.span == span)
    }

    /// Each of the distinct `values` that are listed at `span`, with its own span if it is a mention.
    pub fn among<'a>(
        &'a self,
        span: Span,
        values: &'a [Value],
    ) -> impl Iterator<Item = (Value, Span)> + 'a {
        let mut rest = self.starting_at(span).iter().peekable();
        values.iter().map(move |&value| {
            let mention = rest.next_if(|it| it.value == value && span.contains(it.span));
            (value, mention.map_or(Span::default(), |it| it.span))
        })
    }

    pub fn within(&self, span: Span) -> impl Iterator<Item = &Mention> {
        self.starting_at(span).iter().take_while(move |mention| span.contains(mention.span))
    }

    #[inline]
    fn starting_at(&self, span: Span) -> &[Mention] {
        &self.0[self.0.partition_point(|mention| mention.span.start < span.start)..]
    }
}
