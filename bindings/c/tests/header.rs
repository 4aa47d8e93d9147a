//! `UPDATE_EXPECT=1 cargo test -p wgslc-c` rewrites the header.

use std::{env, fs};

const HEADER: &str = "include/wgslc.h";

#[test]
fn the_header_is_current() {
    let config = cbindgen::Config::from_file("cbindgen.toml").unwrap();
    let bindings = cbindgen::Builder::new().with_config(config).with_src("src/lib.rs").generate();
    let mut generated = Vec::new();
    bindings.unwrap().write(&mut generated);
    if env::var_os("UPDATE_EXPECT").is_some_and(|value| value != "0") {
        fs::write(HEADER, &generated).unwrap();
    }
    let (kept, generated) =
        (fs::read_to_string(HEADER).unwrap(), String::from_utf8(generated).unwrap());
    assert!(kept.lines().eq(generated.lines()), "{HEADER} is stale; run with UPDATE_EXPECT=1");
}
