//! Has egui, vello or glyphon draw on wgslc, and writes the picture.
//!
//! usage: cargo run --example picture -- egui|vello|glyphon OUT.png

use std::error::Error;

use wgslc_wgpu_libraries::{Canvas, SIDE};

fn main() -> Result<(), Box<dyn Error>> {
    let usage = "usage: picture egui|vello|glyphon OUT.png";
    let [library, path] = &Vec::from_iter(std::env::args().skip(1))[..] else { Err(usage)? };
    let canvas = Canvas::new(wgslc_wgpu::instance); // instead of wgpu::Instance::new
    match library.as_str() {
        "egui" => canvas.draw_with_egui(),
        "vello" => canvas.draw_with_vello(),
        "glyphon" => canvas.draw_with_glyphon(),
        _ => Err(usage)?,
    }
    println!("{:?}", wgslc_wgpu::statistics(&canvas.device));

    let mut encoder = png::Encoder::new(std::fs::File::create(path)?, SIDE, SIDE);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&canvas.pixels())?;
    Ok(writer.finish()?)
}
