//! Pictures drawn by libraries that know nothing of wgslc. They are on wgpu 30.

use std::sync::Arc;

use pollster::block_on;
use wgslc_wgpu::wgpu;

pub const SIDE: u32 = 256;
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// A square of pixels, on a device of its own.
pub struct Canvas {
    pub device: wgpu::Device,
    queue: wgpu::Queue,
    texture: wgpu::Texture,
}

impl Canvas {
    pub fn new(instance: fn(wgpu::InstanceDescriptor) -> wgpu::Instance) -> Self {
        let instance = instance(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let adapter = block_on(instance.request_adapter(&Default::default())).unwrap();
        let (device, queue) = block_on(adapter.request_device(&Default::default())).unwrap();
        let texture = device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: SIDE, height: SIDE, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: FORMAT,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT
                | wgpu::TextureUsages::STORAGE_BINDING
                | wgpu::TextureUsages::COPY_SRC,
            view_formats: &[],
        });
        Self { device, queue, texture }
    }

    /// Rows of RGBA.
    pub fn pixels(&self) -> Vec<u8> {
        let buffer = &self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: (4 * SIDE * SIDE).into(),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * SIDE), ..Default::default() };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            self.texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer, layout },
            self.texture.size(),
        );
        self.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., Result::unwrap);
        self.device.poll(wgpu::PollType::wait_indefinitely()).unwrap();
        buffer.get_mapped_range(..).unwrap().to_vec()
    }

    fn render(
        &self,
        mut encoder: wgpu::CommandEncoder,
        draw: impl FnOnce(&mut wgpu::RenderPass<'static>),
    ) {
        let ops = wgpu::Operations {
            load: wgpu::LoadOp::Clear(wgpu::Color::BLACK),
            store: wgpu::StoreOp::Store,
        };
        let view = &self.texture.create_view(&Default::default());
        let color_attachments = &[Some(wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops,
        })];
        let descriptor = wgpu::RenderPassDescriptor { color_attachments, ..Default::default() };
        draw(&mut encoder.begin_render_pass(&descriptor).forget_lifetime());
        self.queue.submit([encoder.finish()]);
    }

    pub fn draw_with_egui(&self) {
        let Self { device, queue, .. } = self;
        let (context, mut fonts) = (egui::Context::default(), egui::FontDefinitions::empty());
        let font = egui::FontData::from_static(epaint_default_fonts::UBUNTU_LIGHT);
        fonts.font_data.insert("Ubuntu".to_owned(), font.into());
        fonts.families.values_mut().for_each(|family| family.push("Ubuntu".to_owned()));
        context.set_fonts(fonts);
        let screen_rect =
            Some(egui::Rect::from_min_size(egui::Pos2::ZERO, [SIDE as f32; 2].into()));
        let mut output =
            context.run_ui(egui::RawInput { screen_rect, ..Default::default() }, |ui| {
                ui.heading("egui on wgslc");
                ui.checkbox(&mut true, "One line changed");
                ui.add(egui::Slider::new(&mut 42, 0..=100));
                ui.add(egui::ProgressBar::new(0.6).show_percentage());
                egui::color_picker::color_picker_color32(
                    ui,
                    &mut egui::Color32::ORANGE.clone(),
                    egui::color_picker::Alpha::Opaque,
                );
            });
        let shapes = context.tessellate(std::mem::take(&mut output.shapes), 1.0);

        let mut renderer = egui_wgpu::Renderer::new(device, FORMAT, Default::default());
        for (&id, changes) in &output.textures_delta.set {
            changes.iter().for_each(|change| renderer.update_texture(device, queue, id, change));
        }
        output.textures_delta.clear();
        let screen =
            egui_wgpu::ScreenDescriptor { size_in_pixels: [SIDE; 2], pixels_per_point: 1.0 };
        let mut encoder = device.create_command_encoder(&Default::default());
        renderer.update_buffers(device, queue, &mut encoder, &shapes, &screen);
        self.render(encoder, |pass| renderer.render(pass, &shapes, &screen));
    }

    pub fn draw_with_glyphon(&self) {
        use glyphon::*;
        let Self { device, queue, .. } = self;
        let mut database = fontdb::Database::new();
        database
            .load_font_source(fontdb::Source::Binary(Arc::new(epaint_default_fonts::HACK_REGULAR)));
        let mut fonts = FontSystem::new_with_locale_and_db("en".to_owned(), database);
        let mut buffer = Buffer::new(&mut fonts, Metrics::new(28.0, 36.0));
        buffer.set_size(Some(SIDE as f32), None);
        let words = "glyphon on wgslc: sphinx of black quartz, judge my vow";
        buffer.set_text(words, &Attrs::new().family(Family::Name("Hack")), Shaping::Advanced, None);
        buffer.shape_until_scroll(&mut fonts, false);

        let cache = Cache::new(device);
        let mut viewport = Viewport::new(device, &cache);
        viewport.update(queue, Resolution { width: SIDE, height: SIDE });
        let mut atlas = TextAtlas::new(device, queue, &cache, FORMAT);
        let mut renderer = TextRenderer::new(&mut atlas, device, Default::default(), None);
        let area = TextArea {
            buffer: &buffer,
            left: 4.0,
            top: 4.0,
            scale: 1.0,
            bounds: TextBounds::default(),
            default_color: Color::rgb(255, 220, 160),
            custom_glyphs: &[],
        };
        renderer
            .prepare(
                device,
                queue,
                &mut fonts,
                &mut atlas,
                &viewport,
                [area],
                &mut SwashCache::new(),
            )
            .unwrap();
        let encoder = device.create_command_encoder(&Default::default());
        self.render(encoder, |pass| renderer.render(&atlas, &viewport, pass).unwrap());
    }

    pub fn draw_with_vello(&self) {
        use vello::kurbo::{Affine, Circle, CubicBez, RoundedRect, Stroke};
        use vello::peniko::color::palette::css;
        use vello::peniko::{Fill, Gradient, Mix};
        let (mut scene, still) = (vello::Scene::new(), Affine::IDENTITY);
        let sunset = Gradient::new_linear((0., 0.), (256., 256.)).with_stops([
            css::GOLD,
            css::CRIMSON,
            css::NAVY,
        ]);
        scene.fill(
            Fill::NonZero,
            still,
            &sunset,
            None,
            &RoundedRect::new(12., 12., 244., 244., 30.),
        );
        let curve = CubicBez::new((30., 220.), (60., -90.), (200., 340.), (226., 36.));
        scene.stroke(&Stroke::new(9.).with_dashes(0., [30., 16.]), still, css::WHITE, None, &curve);
        scene.push_layer(
            Fill::NonZero,
            Mix::Difference,
            0.8,
            still,
            &Circle::new((128., 128.), 70.),
        );
        let glow = Gradient::new_radial((110., 110.), 80.).with_stops([css::AQUA, css::GREEN]);
        scene.fill(Fill::EvenOdd, Affine::rotate(0.2), &glow, None, &Circle::new((140., 90.), 75.));
        scene.pop_layer();

        let options = vello::RendererOptions {
            antialiasing_support: vello::AaSupport::all(),
            ..Default::default()
        };
        let mut renderer = vello::Renderer::new(&self.device, options).unwrap();
        let parameters = vello::RenderParams {
            base_color: css::BLACK,
            width: SIDE,
            height: SIDE,
            antialiasing_method: vello::AaConfig::Area,
        };
        let view = self.texture.create_view(&Default::default());
        renderer.render_to_texture(&self.device, &self.queue, &scene, &view, &parameters).unwrap();
    }
}
