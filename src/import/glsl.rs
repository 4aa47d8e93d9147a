//! Reads GLSL, and refuses what naga would overflow its stack on or lay out wrongly.

use naga::front::glsl::{Frontend, Options};
use naga::{AddressSpace, Handle, Module, ShaderStage, Type, TypeInner};
use pp_rs::pp::Preprocessor;
use pp_rs::token::{Punct, TokenValue};

use super::{refusal, refusal_of, span_of};
use crate::ast::{Span, Stage};
use crate::diagnostics::Problem;

/// Macros can expand a few lines exponentially.
const MOST_TOKENS: usize = 1 << 21;
const MOST_DEPTH: usize = 4096;
const SEPARATE_SAMPLERS: &str = "declare a `texture2D` and a `sampler`, and call `sampler2D(t, s)`";

pub fn read(source: &str, stage: Stage) -> Result<Module, Vec<Problem>> {
    screen(source).map_err(|problem| vec![problem])?;
    let stage = match stage {
        Stage::Vertex => ShaderStage::Vertex,
        Stage::Fragment => ShaderStage::Fragment,
        Stage::Compute => ShaderStage::Compute,
    };
    let module = Frontend::default().parse(&Options::from(stage), source).map_err(|failure| {
        Vec::from_iter(failure.errors.iter().map(|error| refusal_of(error.meta, &error.kind)))
    })?;
    for (handle, global) in module.global_variables.iter() {
        if global.space == AddressSpace::Uniform && !is_std140(&module, global.ty) {
            let span = span_of(module.global_variables.get_span(handle));
            let problem = refusal(span, "the reader would misplace a structure in this block");
            return Err(vec![problem.help("compile it with glslang, and import the SPIR-V")]);
        }
    }
    Ok(module)
}

/// naga forgets that `std140` aligns a structure, and whatever follows it, to 16 bytes.
fn is_std140(module: &Module, ty: Handle<Type>) -> bool {
    let is_structure =
        |ty: Handle<Type>| matches!(module.types[ty].inner, TypeInner::Struct { .. });
    match &module.types[ty].inner {
        TypeInner::Array { base, .. } => is_std140(module, *base),
        TypeInner::Struct { members, .. } => members.iter().enumerate().all(|(index, member)| {
            let mut borders = members[index..].iter().take(2).map(|member| member.offset);
            (!is_structure(member.ty) || borders.all(|offset| offset % 16 == 0))
                && is_std140(module, member.ty)
        }),
        _ => true,
    }
}

/// Errors of the preprocessor are left to naga, which meets them again.
fn screen(source: &str) -> Result<(), Problem> {
    let mut depth = Depth::default();
    let mut follows_uniform = false;
    for (count, token) in Preprocessor::new(source).map_while(Result::ok).enumerate() {
        let span = Some(Span::new(token.location.start, token.location.end));
        depth.pass(&token.value);
        if count == MOST_TOKENS || depth.current > MOST_DEPTH {
            return Err(refusal(span, "the shader is too long or nests too deeply to import"));
        }
        let word = if let TokenValue::Ident(word) = &token.value { word.as_str() } else { "" };
        if follows_uniform && is_combined_sampler(word) {
            return Err(refusal(span, "WGSL has no combined samplers").help(SEPARATE_SAMPLERS));
        }
        follows_uniform = word == "uniform";
    }
    Ok(())
}

fn is_combined_sampler(word: &str) -> bool {
    let shape = word.trim_start_matches(['i', 'u']).strip_prefix("sampler");
    shape.is_some_and(|shape| shape.starts_with(['1', '2', '3', 'C']))
}

/// A bound on the depth of the syntax tree: each token may add a level, until its statement or its
/// list item ends.
#[derive(Default)]
struct Depth {
    current: usize,
    /// The depth at which each open bracket's contents start.
    floors: Vec<usize>,
    /// The depth of the statement that ended last, which an `else` continues.
    ended: usize,
}

impl Depth {
    fn pass(&mut self, token: &TokenValue) {
        self.current += 1;
        match token {
            TokenValue::Punct(Punct::LeftParen | Punct::LeftBracket | Punct::LeftBrace) => {
                self.floors.push(self.current);
            }
            TokenValue::Punct(Punct::RightParen | Punct::RightBracket) => self.close(),
            TokenValue::Punct(Punct::RightBrace) => {
                self.close();
                self.end_item();
            }
            TokenValue::Punct(Punct::Semicolon | Punct::Comma) => self.end_item(),
            TokenValue::Ident(word) if word == "else" => self.current = self.ended,
            _ => {}
        }
    }

    fn close(&mut self) {
        self.current = self.floors.pop().unwrap_or(self.current);
    }

    fn end_item(&mut self) {
        self.ended = std::mem::replace(&mut self.current, self.floors.last().map_or(0, |&at| at));
    }
}
