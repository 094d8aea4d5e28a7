//! What miniquad lacks on Linux: a GL context with no window, a way to ask for a display without panicking, and a
//! wait for events that ends in time.
#![allow(unsafe_code, reason = "calls into EGL and Xlib")]

use std::ffi::{CStr, CString, c_char, c_void};
use std::ptr::{null, null_mut};
use std::sync::{Once, OnceLock};
use std::time::Duration;

use miniquad::native::egl::{EGL_CONTEXT_CLIENT_VERSION, EGL_NONE, LibEgl};
use miniquad::native::module::Module;

use crate::{Error, Result};

const EGL_PLATFORM_SURFACELESS_MESA: u32 = 0x31DD;

type GetPlatformDisplay = unsafe extern "C" fn(u32, *mut c_void, *const i32) -> *mut c_void;

/// A GL context that is current on the thread that made it.
pub(super) struct OffscreenContext {
    egl: LibEgl,
    display: *mut c_void,
    context: *mut c_void,
}

impl OffscreenContext {
    pub fn new() -> Result<Self> {
        let missing = |what: &str| {
            Error::new(format!("cannot draw without a window: {what}"))
                .help("install EGL and Mesa (on Debian: libegl1 libegl-mesa0 libgl1-mesa-dri)")
        };
        let egl = LibEgl::try_load().map_err(|_| missing("libEGL is not installed"))?;
        // miniquad keeps GL's function pointers for ever, so the library must never be unloaded.
        static KEEP_LOADED: Once = Once::new();
        KEEP_LOADED.call_once(|| std::mem::forget(egl.clone()));

        // SAFETY: each call follows its signature in the EGL specification, and each result is checked before use.
        let (display, context) = unsafe {
            let address = (egl.eglGetProcAddress)(c"eglGetPlatformDisplayEXT".as_ptr());
            let address = address.ok_or_else(|| missing("EGL has no platform extension"))?;
            let get_display = std::mem::transmute::<unsafe extern "C" fn(), GetPlatformDisplay>(address);
            let display = get_display(EGL_PLATFORM_SURFACELESS_MESA, null_mut(), null());
            if display.is_null() || (egl.eglInitialize)(display, null_mut(), null_mut()) == 0 {
                return Err(missing("EGL has no surfaceless platform"));
            }
            let attributes = [EGL_CONTEXT_CLIENT_VERSION as i32, 3, EGL_NONE as i32];
            let context = (egl.eglCreateContext)(display, null_mut(), null_mut(), attributes.as_ptr());
            if context.is_null() || (egl.eglMakeCurrent)(display, null_mut(), null_mut(), context) == 0 {
                return Err(missing("EGL gave no context"));
            }
            (display, context)
        };
        static LOAD_FUNCTIONS: Once = Once::new();
        LOAD_FUNCTIONS.call_once(|| {
            miniquad::gl::load_gl_funcs(|name| {
                let name = CString::new(name).ok()?;
                // SAFETY: `name` is a C string that outlives the call.
                unsafe { (egl.eglGetProcAddress)(name.as_ptr()) }
            });
        });
        Ok(Self { egl, display, context })
    }
}

impl Drop for OffscreenContext {
    fn drop(&mut self) {
        // SAFETY: both handles came from this EGL, and the context is not used again.
        unsafe {
            if (self.egl.eglGetCurrentContext)() == self.context {
                (self.egl.eglMakeCurrent)(self.display, null_mut(), null_mut(), null_mut());
            }
            (self.egl.eglDestroyContext)(self.display, self.context);
        }
    }
}

/// Whether an X display can be opened, with all the libraries that miniquad loads for it.
pub(super) fn has_display() -> bool {
    static ANSWER: OnceLock<bool> = OnceLock::new();
    *ANSWER.get_or_init(|| {
        let installed = |library: &str| Module::load(library).map(std::mem::forget).is_ok();
        open_display()
            && ["libXi.so.6", "libxkbcommon.so.0"].into_iter().all(installed)
            && ["libGL.so.1", "libEGL.so.1"].into_iter().any(installed)
    })
}

fn open_display() -> bool {
    let Ok(xlib) = Module::load("libX11.so.6") else { return false };
    let init_threads = xlib.get_symbol::<unsafe extern "C" fn() -> i32>("XInitThreads");
    let open = xlib.get_symbol::<unsafe extern "C" fn(*const c_char) -> *mut c_void>("XOpenDisplay");
    std::mem::forget(xlib);
    let (Ok(init_threads), Ok(open)) = (init_threads, open) else { return false };
    // SAFETY: the signatures are Xlib's, and the library stays loaded. A null name means `$DISPLAY`.
    // The connection is left open, because a server whose last client leaves resets and refuses the next for a moment.
    unsafe {
        init_threads();
        !open(null()).is_null()
    }
}

/// Whether the current context is drawn by the CPU, and so never waits for the monitor.
pub(super) fn draws_in_software() -> bool {
    const GL_RENDERER: u32 = 0x1F01;
    // SAFETY: a context is current, and the result is null or a C string that lasts as long as it.
    let renderer = unsafe {
        let name = miniquad::gl::glGetString(GL_RENDERER);
        if name.is_null() { c"" } else { CStr::from_ptr(name.cast()) }
    };
    ["llvmpipe", "softpipe", "SwiftShader"].iter().any(|name| renderer.to_string_lossy().contains(name))
}

type AskDisplay = unsafe extern "C" fn(*mut c_void) -> i32;

/// The window's connection to the X server. miniquad can block on it only with no time limit.
pub(super) struct EventQueue {
    display: *mut c_void,
    socket: i32,
    pending: AskDisplay,
}

impl EventQueue {
    /// The connection of the current GLX context, if there is one. It must not be used once the window has closed.
    pub fn of_current_window() -> Option<Self> {
        let (gl, xlib) = (Module::load("libGL.so.1").ok()?, Module::load("libX11.so.6").ok()?);
        let current = gl.get_symbol::<unsafe extern "C" fn() -> *mut c_void>("glXGetCurrentDisplay").ok()?;
        let (socket, pending) = (xlib.get_symbol::<AskDisplay>("XConnectionNumber"), xlib.get_symbol("XPending"));
        let (socket, pending) = (socket.ok()?, pending.ok()?);
        std::mem::forget((gl, xlib));
        // SAFETY: the signatures are GLX's and Xlib's, both libraries stay loaded, and the display is not null.
        unsafe {
            let display = current();
            (!display.is_null()).then(|| Self { display, socket: socket(display), pending })
        }
    }

    /// Sleeps until the window has an event or `longest` has passed, and returns whether it has one.
    pub fn wait(&self, longest: Duration) -> bool {
        let mut socket = libc::pollfd { fd: self.socket, events: libc::POLLIN, revents: 0 };
        // SAFETY: the display is open while the window is, and `poll` is given exactly one entry.
        unsafe {
            (self.pending)(self.display) > 0
                || libc::poll(&mut socket, 1, longest.as_millis() as i32) > 0 && (self.pending)(self.display) > 0
        }
    }
}
