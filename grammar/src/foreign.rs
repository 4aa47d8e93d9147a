//! Other languages' names for numeric types, and other tools' directives, for the advice in error
//! messages.

/// WGSL's name for `float`, `uint3`, `ivec2`, `mat4`, `float4x4` and the like.
pub fn foreign_type(name: &str) -> Option<String> {
    let (family, shape) = name.split_at(name.find(['2', '3', '4']).unwrap_or(name.len()));
    let (scalar, suffix) = match family {
        "float" => (Some("f32"), "f"),
        "half" => (Some("f16"), "h"),
        "int" | "isize" => (Some("i32"), "i"),
        "uint" | "usize" => (Some("u32"), "u"),
        "vec" | "Vec" | "mat" | "Mat" => (None, "f"),
        "ivec" | "IVec" => (None, "i"),
        "uvec" | "UVec" => (None, "u"),
        "bool" | "bvec" => (None, "<bool>"),
        _ => return None,
    };
    match shape.as_bytes() {
        [] => scalar.map(str::to_owned),
        [_] if family.eq_ignore_ascii_case("mat") => Some(format!("mat{shape}x{shape}f")),
        [_] => Some(format!("vec{shape}{suffix}")),
        [_, b'x', b'2'..=b'4'] if matches!(suffix, "f" | "h") => {
            Some(format!("mat{shape}{suffix}"))
        }
        _ => None,
    }
}

/// What to do about a `#` line that is no preprocessor's that we know.
pub const HOST_DIRECTIVE_HELP: &str = "if the host expands this, `--prepend` a file with what it \
                                       stands for, and put the line under an `#ifdef`";

/// The message and the help for a `#` line that another tool has, and `--preprocess` does not obey.
pub fn foreign_directive(line: &str) -> Option<(String, &'static str)> {
    let line = line.strip_prefix('#')?.trim_start();
    let is_in_word = |character: char| character.is_alphanumeric() || character == '_';
    let (word, rest) = line.split_at(line.find(|it| !is_in_word(it)).unwrap_or(line.len()));
    let after_operand = match rest.trim_start().strip_prefix('"') {
        Some(path) => path.split_once('"').map_or("", |(_, after)| after),
        None => rest.trim_start().trim_start_matches(is_in_word),
    };
    let is_path = ["::", "as ", "{"].iter().any(|it| after_operand.trim_start().starts_with(it));
    Some(match word {
        "import" | "define_import_path" if is_path || word != "import" => (
            "naga_oil's module paths are not supported".to_owned(),
            "use WESL, whose `import` has such paths, or `--prepend` the file",
        ),
        "" if rest.starts_with('{') => (
            "naga_oil's `#{NAME}` is not supported".to_owned(),
            "write `NAME` and give `-D NAME=VALUE`, or use WESL's `constants::NAME`",
        ),
        // Those of blade and of compute.toys.
        "use" | "storage" | "data" | "assert" | "workgroup_count" | "dispatch_count"
        | "dispatch_once" => (
            format!("only the shader's own host can expand `#{word}`"),
            "`--prepend` a file with what it stands for, or import that with WESL",
        ),
        "extension" => ("`#extension` is GLSL's".to_owned(), "write `enable NAME;`"),
        "version" => ("`#version` is GLSL's".to_owned(), "remove this line"),
        _ => return None,
    })
}
