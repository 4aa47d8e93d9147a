//! What the three targets share: lines, and stripped names.

use crate::{Module, Options, Output, Target};

const TARGETS: [Target; 3] = [Target::Msl, Target::Hlsl, Target::Glsl];

const SOURCE: &str = "struct SecretType { secret_member: f32 }
    const secret_table = array(1.5, 2.5); const secret_one = 1;
    @group(0) @binding(0) var<uniform> secret_block: SecretType;
    @group(0) @binding(1) var secret_texture: texture_2d<f32>;
    @group(0) @binding(2) var secret_sampler: sampler;
    fn secret_function(secret_parameter: u32) -> f32 {
        if secret_parameter == 700 { return 800; }

        else if secret_parameter == 900 {
            return 1000; }
        var secret_local = secret_table[secret_parameter] * secret_block.secret_member; return 1100
            * secret_local * textureSampleLevel(secret_texture, secret_sampler, vec2f(), 0).x;
    }
    @vertex fn place(@location(0) secret_input: u32) -> @builtin(position) vec4f {
        return vec4f(secret_function(secret_input), 1500, 0, 1);
    }
    @fragment fn shade() -> @location(0) f32 { return secret_function(secret_one) * -secret_one; }";

fn compile(name: &str, entry_point: &str, target: Target, options: Options) -> Output {
    let options = Options { entry_point: Some(entry_point.into()), ..options };
    Module::new(name, SOURCE).unwrap().compile(target, &options).unwrap()
}

fn with_lines(name: &str, target: Target) -> String {
    let options = Options { debug_info: true, ..Options::default() };
    compile(name, "place", target, options).text().unwrap().to_owned()
}

/// The line that a preprocessor gives to the first that has `part`.
fn counted_line(text: &str, part: &str) -> u32 {
    let count = |number: u32, line: &str| match line.strip_prefix("#line ") {
        Some(rest) => rest.split(' ').next().unwrap().parse().unwrap(),
        None => number + 1,
    };
    assert!(text.contains(part), "`{part}` is not in:\n{text}");
    text.lines().take_while(|line| !line.contains(part)).fold(1, count)
}

#[test]
fn each_statement_is_counted_as_its_line_of_the_source() {
    for target in TARGETS {
        let text = with_lines("a.wgsl", target);
        let parts = ["secret_function(", "700", "800", "900", "1000", "1100", "1500"];
        assert_eq!(parts.map(|part| counted_line(&text, part)), [6, 7, 7, 9, 10, 11, 15], "{text}");
    }
}

#[test]
fn what_an_msl_entry_point_declares_for_itself_is_on_its_own_line() {
    let source = "var<private> total = 77;
        @compute @workgroup_size(1) fn main() {
            total++;
            total--;
        }";
    let options = Options { debug_info: true, ..Options::default() };
    let output = Module::new("a.wgsl", source).unwrap().compile(Target::Msl, &options).unwrap();
    assert_eq!(counted_line(output.text().unwrap(), "77"), 2);
}

#[test]
fn a_file_name_stays_text() {
    let name = "a\"\n#error é😀*/??/\\";
    let directive = |target| {
        with_lines(name, target).lines().find(|line| line.starts_with("#line")).unwrap().to_owned()
    };
    let quoted = r#"#line 6 "a%22%0A#error \U000000E9\U0001F600*/\?\?/\\""#;
    let numbered = "#line 6 1 // a%22%0A%23error %C3%A9%F0%9F%98%80%2A/%3F%3F/%5C";
    assert_eq!(TARGETS.map(directive), [quoted, quoted, numbered]);
}

fn stripped(entry_point: &str, target: Target) -> Output {
    compile("a.wgsl", entry_point, target, Options { strip_names: true, ..Options::default() })
}

#[test]
fn an_expression_is_quoted_only_if_it_cannot_end_its_comment() {
    let source = "const N = 3u; const É = 5u;
        @fragment fn main(@location(0) @interpolate(flat) x: u32) -> @location(0) vec4u {
            return vec4(x ^ (N + 1), x ^ (N /* a */ + 3), x ^ (N // b
                + 4), x ^ (É + 3));
        }";
    for target in TARGETS {
        let output = Module::new("a.wgsl", source).unwrap().compile(target, &Options::default());
        let text = output.unwrap().text().unwrap().to_owned();
        assert!(text.contains("^ 4u /* N + 1 */,"), "{text}");
        assert!(["^ 6u,", "^ 7u,", "^ 8u)"].iter().all(|bare| text.contains(bare)), "{text}");
    }
}

#[test]
fn only_the_entry_point_keeps_its_name() {
    for (target, name) in TARGETS.into_iter().zip(["place", "place", "main"]) {
        let output = stripped("place", target);
        let text = output.text().unwrap();
        assert!(!text.to_lowercase().contains("secret"), "{text}");
        assert_eq!(output.entry_points[0].name, name);
        assert!(text.contains(&format!(" {name}(")), "{text}");
    }
}

#[test]
fn stripped_uniforms_are_reported_and_belong_to_one_stage() {
    let [vertex, fragment] = ["place", "shade"].map(|name| stripped(name, Target::Glsl));
    for (own, other) in [(&vertex, &fragment), (&fragment, &vertex)] {
        let interface = own.entry_points[0].glsl.as_ref().unwrap();
        let (block, texture) = (&interface.uniform_blocks[0].name, &interface.textures[0].name);
        assert!(own.text().unwrap().contains(&format!("uniform {block} {{")));
        assert!(own.text().unwrap().contains(&format!("sampler2D {texture};")));
        assert!([block, texture].iter().all(|name| !other.text().unwrap().contains(*name)));
    }
}
