//! Draws a terrain in a window. Only the line that makes the instance knows about wgslc.
//!
//! usage: cargo run --example scene [FRAMES]

mod terrain;

use std::error::Error;
use std::sync::Arc;
use std::time::Instant;

use pollster::block_on;
use wgslc_wgpu::wgpu;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::window::{Window, WindowId};

use self::terrain::Terrain;

fn main() -> Result<(), Box<dyn Error>> {
    let frames_left = std::env::args().nth(1).map_or(Ok(u64::MAX), |count| count.parse())?;
    Ok(EventLoop::new()?.run_app(&mut Application { view: None, frames_left })?)
}

struct Application {
    view: Option<View>,
    frames_left: u64,
}

impl ApplicationHandler for Application {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        self.view = Some(View::open(events).expect("a window and a device"));
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(view) = &self.view else { return };
        match event {
            WindowEvent::CloseRequested => events.exit(),
            WindowEvent::Resized(_) => view.configure(),
            WindowEvent::RedrawRequested if self.frames_left == 0 => events.exit(),
            WindowEvent::RedrawRequested => {
                self.frames_left -= u64::from(view.draw());
                view.window.request_redraw();
            }
            _ => {}
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.view = None;
    }
}

struct View {
    terrain: Terrain,
    surface: wgpu::Surface<'static>,
    adapter: wgpu::Adapter,
    device: wgpu::Device,
    queue: wgpu::Queue,
    window: Arc<Window>,
    opened: Instant,
}

impl View {
    fn open(events: &ActiveEventLoop) -> Result<Self, Box<dyn Error>> {
        let size = winit::dpi::LogicalSize::new(512, 512);
        let attributes = Window::default_attributes().with_title("wgslc").with_inner_size(size);
        let window = Arc::new(events.create_window(attributes)?);
        let display = Box::new(events.owned_display_handle());
        let descriptor = wgpu::InstanceDescriptor::new_with_display_handle_from_env(display);

        let instance = wgslc_wgpu::instance(descriptor); // instead of wgpu::Instance::new

        let surface = instance.create_surface(Arc::clone(&window))?;
        let options = wgpu::RequestAdapterOptions {
            compatible_surface: Some(&surface),
            ..Default::default()
        };
        let adapter = block_on(instance.request_adapter(&options))?;
        let (device, queue) = block_on(adapter.request_device(&Default::default()))?;
        let format = surface.get_capabilities(&adapter).formats[0];
        let terrain = Terrain::new(&device, &queue, format);
        println!("{}: {:?}", adapter.get_info().backend, wgslc_wgpu::statistics(&device));

        let view =
            Self { terrain, surface, adapter, device, queue, window, opened: Instant::now() };
        view.configure();
        Ok(view)
    }

    fn configure(&self) {
        let size = self.window.inner_size();
        let config =
            self.surface.get_default_config(&self.adapter, size.width.max(1), size.height.max(1));
        self.surface.configure(&self.device, &config.expect("the adapter was chosen for it"));
    }

    /// Returns whether a frame was shown.
    fn draw(&self) -> bool {
        use wgpu::CurrentSurfaceTexture::{Outdated, Suboptimal, Success};
        match self.surface.get_current_texture() {
            Success(frame) | Suboptimal(frame) => {
                let tilt = 0.9 + 0.2 * self.opened.elapsed().as_secs_f32().sin();
                self.terrain.draw(&frame.texture, tilt);
                self.queue.present(frame);
                return true;
            }
            Outdated => self.configure(),
            _ => {}
        }
        false
    }
}
