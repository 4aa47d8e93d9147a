//! Each library runs on wgslc unchanged, and draws exactly what it draws on plain wgpu.

use std::collections::BTreeSet;

use wgslc_wgpu::wgpu;
use wgslc_wgpu_libraries::Canvas;

/// Plain wgpu. Vulkan's validation layer faults naga's layouts, and must be silent about ours.
fn without_layer(mut descriptor: wgpu::InstanceDescriptor) -> wgpu::Instance {
    descriptor.flags -= wgpu::InstanceFlags::VALIDATION;
    wgpu::Instance::new(descriptor)
}

#[track_caller]
fn assert_same_pixels(draw: fn(&Canvas)) {
    let [ours, theirs] = [wgslc_wgpu::instance, without_layer].map(Canvas::new);
    draw(&ours);
    draw(&theirs);
    let counts = wgslc_wgpu::statistics(&ours.device).unwrap();
    assert!(counts.pipelines_by_wgslc > 0 && counts.pipelines_by_wgpu == 0, "{counts:?}");

    let (ours, theirs) = (ours.pixels(), theirs.pixels());
    assert!(BTreeSet::from_iter(ours.chunks(4)).len() > 100, "the picture is all but blank");
    let differing = ours.chunks(4).zip(theirs.chunks(4)).filter(|(a, b)| a != b);
    assert_eq!(differing.count(), 0, "pixels differ");
}

#[test]
fn egui() {
    assert_same_pixels(Canvas::draw_with_egui);
}

#[test]
fn vello() {
    assert_same_pixels(Canvas::draw_with_vello);
}

#[test]
fn glyphon() {
    assert_same_pixels(Canvas::draw_with_glyphon);
}
