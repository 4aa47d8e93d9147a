//! The limits on what a module may have, so that later stages may recurse and allocate freely.
//! Each is above the specification's minimum. `docs/limits.md` lists them for users.

use crate::base::Span;
use crate::diagnostics::{ErrorCode, Problem};

/// The most of something that a module may have.
pub struct Limit {
    pub most: u32,
    what: &'static str,
}

pub const SOURCE_BYTES: Limit = Limit { most: 1 << 26, what: "bytes of source" };
#[cfg(feature = "import")]
pub const IMPORT_BYTES: Limit = Limit { most: 1 << 24, what: "bytes of SPIR-V" };
/// Those that are looked for and not found count too.
pub const MODULES: Limit = Limit { most: 4096, what: "WESL modules" };
pub const PATH_SEGMENTS: Limit =
    Limit { most: wgslc_syntax::wesl::LONGEST_PATH as u32, what: "segments in a path" };
pub const SEGMENT_BYTES: Limit = Limit { most: 1024, what: "bytes in a segment of a path" };
/// Each name is looked for in all of them.
pub const WILDCARDS: Limit = Limit { most: 64, what: "wildcard imports in a module" };
/// A file counts for each path and each file that ask for it. Names in `#line` count apart.
pub const INCLUDES: Limit = Limit { most: 4096, what: "different includes" };
pub const INCLUDE_NESTING: Limit = Limit { most: 200, what: "levels of nested includes" };
pub const INCLUDE_PATH_BYTES: Limit = Limit { most: 1024, what: "bytes in a file's path" };
pub const MACRO_NESTING: Limit = Limit { most: 127, what: "levels of macros within arguments" };
pub const CONDITION_NESTING: Limit = Limit { most: 255, what: "levels of operators in an `#if`" };
/// Chains of binary operators do not nest, however long they are.
pub const EXPRESSION_NESTING: Limit = Limit { most: 255, what: "levels of nested expressions" };
pub const BLOCK_NESTING: Limit = Limit { most: 191, what: "levels of nested blocks" };
pub const TYPE_NESTING: Limit = Limit { most: 63, what: "levels of nested types" };
pub const TYPE_BYTES: Limit = Limit { most: u32::MAX - 1, what: "bytes in a type" };
/// Targets spell out every element of a constant, and keep variables in registers.
pub const VALUE_SCALARS: Limit =
    Limit { most: 1 << 20, what: "scalars in a value or a private or function variable" };
pub const WORKGROUP_INVOCATIONS: Limit =
    Limit { most: 1 << 30, what: "invocations in a workgroup" };
pub const FORMAT_BYTES: Limit = Limit { most: 4096, what: "bytes in the format of `debugPrintf`" };
pub const MATRIX_EXTENT: Limit = Limit { most: 4096, what: "rows or columns in a subgroup matrix" };
/// This and the following are SPIR-V's own limits.
pub const STRUCT_MEMBERS: Limit = Limit { most: 16_383, what: "members in a structure" };
pub const PARAMETERS: Limit = Limit { most: 255, what: "parameters of a function" };
pub const CASE_SELECTORS: Limit = Limit { most: 16_383, what: "selectors in a `switch`" };
pub const CONSTRUCTOR_ARGUMENTS: Limit =
    Limit { most: 65_532, what: "elements in an array constructor" };

impl Limit {
    #[inline]
    pub fn check(&self, count: usize, span: impl Into<Option<Span>>) -> Result<(), Problem> {
        if count <= self.most as usize { Ok(()) } else { Err(self.exceeded(span.into())) }
    }

    #[cold]
    fn exceeded(&self, span: Option<Span>) -> Problem {
        Problem::error(
            ErrorCode::LimitExceeded,
            span,
            format!("this exceeds the limit of {} {}", self.most, self.what),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Module, Options, Target, WgslOptions};

    const STACK_BYTES: usize = 2 << 20;

    fn compile(source: &str) -> Result<(), &'static str> {
        let module = Module::new("", source).map_err(|errors| errors[0].code)?;
        module.to_wgsl(&WgslOptions { minify: true });
        for target in [Target::Spirv, Target::Msl, Target::Hlsl, Target::Dxil, Target::Glsl] {
            match module.compile(target, &Options::default()).map_err(|errors| errors[0].code) {
                // Direct3D has smaller limits than ours.
                Err("unsupported-by-target") if matches!(target, Target::Hlsl | Target::Dxil) => {}
                outcome => drop(outcome?),
            }
        }
        Ok(())
    }

    /// `make(n)` compiles at the limit, on a small stack, and is refused just past it.
    fn check(limit: &Limit, make: fn(usize) -> String) {
        let most = limit.most as usize;
        let run = move || [most, most + 1].map(|count| compile(&make(count)));
        let verdicts =
            std::thread::Builder::new().stack_size(STACK_BYTES).spawn(run).unwrap().join().unwrap();
        assert_eq!(verdicts, [Ok(()), Err("limit-exceeded")]);
    }

    fn shader(declarations: &str, body: &str) -> String {
        let out = "@group(0) @binding(0) var<storage, read_write> out: array<u32>;";
        format!(
            "{out} {declarations} @compute @workgroup_size(1) fn main() {{ var x = out[0]; {body} out[1] = x; storageBarrier(); }}"
        )
    }

    fn nest(count: usize, open: &str, inner: &str, close: &str) -> String {
        [&open.repeat(count), inner, &close.repeat(count)].concat()
    }

    fn list(count: usize, item: impl Fn(usize) -> String) -> String {
        (0..count).map(item).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn expression_nesting() {
        check(&EXPRESSION_NESTING, |n| shader("", &format!("x = {};", nest(n, "out[", "x", "]"))));
        check(&EXPRESSION_NESTING, |n| {
            shader("", &format!("x = {};", nest(n, "min(x, ", "x", ")")))
        });
        check(&EXPRESSION_NESTING, |n| {
            shader("", &format!("let v = vec2(x); x = v{}.x;", ".yx".repeat(n - 1)))
        });
    }

    #[test]
    fn block_nesting_around_the_deepest_expression() {
        fn deepest() -> String {
            format!("x = {};", nest(EXPRESSION_NESTING.most as usize, "abs(", "x", ")"))
        }
        check(&BLOCK_NESTING, |n| shader("", &nest(n - 1, "if x > 1 {", &deepest(), "}")));
        check(&BLOCK_NESTING, |n| {
            shader("", &nest(n - 1, "for (; x > 1; x--) {", &deepest(), "}"))
        });
        check(&BLOCK_NESTING, |n| {
            shader("", &nest(n - 1, "switch x { default {", &deepest(), "}}"))
        });
    }

    #[test]
    fn type_nesting() {
        check(&TYPE_NESTING, |n| {
            let ty = nest(n, "array<", "u32", ", 1>");
            shader(
                &format!(
                    "@group(0) @binding(1) var<storage, read_write> a: {ty}; var<workgroup> w: {ty};"
                ),
                "a = w; w = a;",
            )
        });
    }

    #[test]
    fn counts() {
        check(&PARAMETERS, |n| {
            shader(&format!("fn f({}) {{}}", list(n, |i| format!("p{i}: u32"))), "")
        });
        check(&STRUCT_MEMBERS, |n| {
            shader(&format!("struct S {{ {} }}", list(n, |i| format!("m{i}: u32"))), "")
        });
        check(&CASE_SELECTORS, |n| {
            shader(
                "",
                &format!("switch x {{ case {}, default {{}} }}", list(n - 1, |i| i.to_string())),
            )
        });
        check(&CONSTRUCTOR_ARGUMENTS, |n| {
            shader("", &format!("x = array({})[x];", list(n, |i| format!("{i}u"))))
        });
    }

    #[test]
    fn sizes() {
        check(&VALUE_SCALARS, |n| shader(&format!("var<private> a: array<u32, {n}>;"), ""));
        check(&WORKGROUP_INVOCATIONS, |n| format!("@compute @workgroup_size({n}) fn main() {{}}"));
        check(&TYPE_BYTES, |n| {
            format!("enable f16; struct S {{ @size({n}) a: f16 }} {}", shader("", ""))
        });
    }
}
