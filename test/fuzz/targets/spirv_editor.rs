//! Any words are edited or refused, and only the last of several edits counts.

#![no_main]

use libfuzzer_sys::fuzz_target;
use wgslc::MaximalReconvergence::{Add, Remove};

fuzz_target!(|data: &[u8]| {
    let module: Vec<_> = data.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
    let (added, removed) = (Add.apply(&module), Remove.apply(&module));
    assert_eq!(added.as_ref().err(), removed.as_ref().err(), "only one edit is refused");
    let (Ok(added), Ok(removed)) = (added, removed) else { return };

    assert!(removed.len() <= module.len() && module.len() <= added.len());
    assert!(removed.len() < added.len(), "the extension was not declared");
    assert_eq!(Add.apply(&added).as_ref(), Ok(&added), "adding twice is not adding once");
    assert_eq!(
        Remove.apply(&removed).as_ref(),
        Ok(&removed),
        "removing twice is not removing once"
    );
    assert_eq!(Remove.apply(&added).as_ref(), Ok(&removed), "adding changed something else");

    let swap = |words: &[u32]| words.iter().map(|word| word.swap_bytes()).collect::<Vec<_>>();
    assert_eq!(Add.apply(&swap(&module)), Ok(swap(&added)), "the byte order matters");
});
