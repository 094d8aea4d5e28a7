use std::cell::RefCell;
use std::rc::Rc;

use glam::{UVec2, Vec2, vec2};
use miniquad::{EventHandler, KeyCode, KeyMods, TouchPhase, window};

use super::Gpu;
use super::pace::Pace;
use crate::draw::Screen;
use crate::input::{Button, DeviceEvent, Key, MouseButton, with_keys};
use crate::{Error, Result};

/// What runs in a window.
pub trait WindowApp: 'static {
    /// A device did something.
    fn event(&mut self, event: DeviceEvent);

    /// Advances to `now`, in seconds, and draws a frame of `size` pixels. Returns whether to go on.
    fn frame(&mut self, gpu: &mut Gpu, size: UVec2, now: f64) -> bool;

    /// Advances to `now` if that needs no new frame, and returns the most seconds for which the last one will hold.
    fn idle_for(&mut self, _size: UVec2, _now: f64) -> Option<f64> {
        None
    }

    /// Whether frames are held to the rate that can be seen. Only a benchmark wants more.
    fn is_paced(&self) -> bool {
        true
    }

    /// The window is about to close, because `frame` said so or the player closed it.
    fn close(&mut self, gpu: &mut Gpu);
}

/// Fails if no window can be opened.
pub fn check_display() -> Result<()> {
    #[cfg(target_os = "linux")]
    if !super::linux::has_display() {
        return Err(Error::new("there is no display to open a window on"));
    }
    Ok(())
}

/// Makes the window fill the screen, or stop doing so. Only a running [`WindowApp`] may call this.
pub fn set_full_screen(on: bool) {
    window::set_fullscreen(on);
}

/// Opens a window and runs `app` in it until it stops or the window is closed. On the web this returns at once.
pub fn run_window<A: WindowApp>(title: &str, screen: Screen, app: Rc<RefCell<A>>) -> Result<()> {
    check_display()?;
    let size = screen.window_size();
    let conf = miniquad::conf::Conf {
        window_title: title.to_owned(),
        window_width: size.x as i32,
        window_height: size.y as i32,
        high_dpi: true,
        ..Default::default()
    };
    let failure: Rc<RefCell<Option<Error>>> = Rc::default();
    let report = failure.clone();
    miniquad::start(conf, move || {
        // miniquad has just replaced it.
        #[cfg(target_family = "wasm")]
        super::web::show_panics();
        let gpu = Gpu::new(window::new_rendering_backend()).map_err(|error| report.replace(Some(error))).ok();
        Box::new(Handler {
            app,
            gpu,
            screen,
            pace: Pace::new(),
            wheel: 0.0,
            focused: true,
            finger: None,
            resized: false,
            #[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
            gamepads: super::gamepads::Gamepads::open(),
        })
    });
    failure.take().map_or(Ok(()), Err)
}

struct Handler<A> {
    app: Rc<RefCell<A>>,
    /// `None` once the app has stopped.
    gpu: Option<Gpu>,
    screen: Screen,
    pace: Pace,
    /// Notches of the wheel that do not yet add up to a whole one.
    wheel: f32,
    focused: bool,
    /// The touch that stands for the mouse.
    finger: Option<u64>,
    resized: bool,
    #[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
    gamepads: super::gamepads::Gamepads,
}

impl<A: WindowApp> Handler<A> {
    fn send(&self, event: DeviceEvent) {
        self.app.borrow_mut().event(event);
    }

    fn idle_for(&self) -> Option<f64> {
        self.gpu.as_ref().and_then(|_| self.app.borrow_mut().idle_for(window_size(), miniquad::date::now()))
    }

    fn mouse_button(&mut self, event: fn(Button) -> DeviceEvent, button: miniquad::MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        self.send(event(Button::Mouse(match button {
            miniquad::MouseButton::Left => MouseButton::Left,
            miniquad::MouseButton::Right => MouseButton::Right,
            miniquad::MouseButton::Middle => MouseButton::Middle,
            miniquad::MouseButton::Unknown => return,
        })));
    }
}

fn window_size() -> UVec2 {
    Vec2::from(window::screen_size()).as_uvec2()
}

fn key_of(code: KeyCode) -> Option<Button> {
    macro_rules! table {
        ($($key:ident)*) => {
            match code {
                $(KeyCode::$key => Some(Button::Key(Key::$key)),)*
                _ => None,
            }
        };
    }
    with_keys!(table)
}

impl<A: WindowApp> EventHandler for Handler<A> {
    fn update(&mut self) {
        // Unlike keys, a pad is also heard while the player is in another window.
        #[cfg(any(feature = "gamepad", windows, target_os = "macos"))]
        for event in self.gamepads.poll().filter(|_| self.focused) {
            self.app.borrow_mut().event(event);
        }
        #[cfg(target_family = "wasm")]
        std::iter::from_fn(super::web::next_button).for_each(|event| self.send(event));
    }

    fn resize_event(&mut self, _width: f32, _height: f32) {
        self.resized = true;
    }

    fn draw(&mut self) {
        // A page keeps its last frame until it is drawn on or resized.
        if cfg!(target_family = "wasm") && !std::mem::take(&mut self.resized) && self.idle_for().is_some() {
            return;
        }
        // miniquad swaps buffers whenever this returns, and in software that alone is most of a frame's cost.
        while let Some(seconds) = self.idle_for() {
            if self.pace.doze(seconds) {
                break;
            }
            self.update();
        }
        if self.app.borrow().is_paced() {
            self.pace.wait_for_frame(miniquad::date::now());
        }
        if !self.gpu.as_mut().is_some_and(|gpu| self.app.borrow_mut().frame(gpu, window_size(), miniquad::date::now()))
        {
            self.quit_requested_event();
            window::order_quit();
        }
    }

    fn quit_requested_event(&mut self) {
        if let Some(mut gpu) = self.gpu.take() {
            self.app.borrow_mut().close(&mut gpu);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, _: KeyMods, _repeat: bool) {
        key_of(code).into_iter().for_each(|key| self.send(DeviceEvent::Down(key)));
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        key_of(code).into_iter().for_each(|key| self.send(DeviceEvent::Up(key)));
    }

    fn char_event(&mut self, typed: char, mods: KeyMods, _repeat: bool) {
        // Ctrl makes a shortcut, not text, except that Windows reports AltGr as Ctrl with Alt.
        if !mods.logo && (!mods.ctrl || mods.alt) {
            self.send(DeviceEvent::Typed(typed));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.send(DeviceEvent::Moved(self.screen.fit(window_size()).to_screen(vec2(x, y))));
    }

    fn mouse_button_down_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        self.mouse_button(DeviceEvent::Down, button, x, y);
    }

    fn mouse_button_up_event(&mut self, button: miniquad::MouseButton, x: f32, y: f32) {
        self.mouse_button(DeviceEvent::Up, button, x, y);
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let left = miniquad::MouseButton::Left;
        match (phase, self.finger.map(|finger| finger == id)) {
            (TouchPhase::Started, None) => {
                self.finger = Some(id);
                self.mouse_button_down_event(left, x, y);
            }
            (TouchPhase::Moved, Some(true)) => self.mouse_motion_event(x, y),
            (TouchPhase::Ended | TouchPhase::Cancelled, Some(true)) => {
                self.finger = None;
                self.mouse_button_up_event(left, x, y);
            }
            _ => {}
        }
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        // miniquad passes on each platform's own unit.
        let notch = if cfg!(target_os = "linux") {
            1.0
        } else if cfg!(target_os = "macos") {
            10.0
        } else if cfg!(target_family = "wasm") {
            100.0
        } else {
            120.0
        };
        self.wheel += y / notch;
        let button = Button::Mouse(if self.wheel > 0.0 { MouseButton::WheelUp } else { MouseButton::WheelDown });
        for _ in 0..self.wheel.abs() as u8 {
            self.send(DeviceEvent::Down(button));
            self.send(DeviceEvent::Up(button));
        }
        self.wheel = self.wheel.fract();
    }

    // This is also how miniquad reports a loss of focus.
    fn window_minimized_event(&mut self) {
        // On macOS a move of the window comes here too, and nothing follows it.
        self.focused = cfg!(target_os = "macos");
        self.send(DeviceEvent::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.focused = true;
    }
}
