use glam::UVec2;

use super::formats::size_of;
use super::{Asset, Bitmap, Handle, Loading, Media, Sheet};
use crate::draw::Color;
use crate::{Error, Place, Result};

/// The longest side of a picture, in pixels.
pub const MAX_PICTURE_SIDE: u32 = 16_384;
/// The largest area of a picture, in pixels: 8192 by 8192.
pub const MAX_PICTURE_PIXELS: u64 = 1 << 26;

/// Pixels from a PNG, JPEG, WebP or Aseprite file. Its frames and clips are the [`Sheet`] of the same name.
pub struct Picture {
    /// With premultiplied alpha, as the renderer blends.
    pixels: Bitmap,
}

impl Picture {
    /// A picture from pixels with straight alpha, as files hold them.
    pub fn new(mut pixels: Bitmap) -> Self {
        for pixel in bytemuck::cast_slice_mut::<_, [u8; 4]>(pixels.pixels_mut()) {
            // Red and blue share one word, and there is no branch, so that the compiler does many pixels at once.
            let (rgba, alpha) = (u32::from_le_bytes(*pixel), u32::from_le_bytes(*pixel) >> 24);
            let scaled = |pair: u32| {
                let product = pair * alpha + 0x0080_0080;
                (product + (product >> 8 & 0x00ff_00ff)) >> 8 & 0x00ff_00ff
            };
            *pixel = (scaled(rgba & 0x00ff_00ff) | scaled(rgba >> 8 & 0xff) << 8 | alpha << 24).to_le_bytes();
        }
        Self { pixels }
    }

    /// Decodes the bytes of a file.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        Bitmap::decode(bytes).map(Self::new)
    }

    /// The picture in `file` with every pixel of the colour `key` made transparent. Its name is `file#rrggbb`.
    pub fn keyed(file: &str, key: Color) -> Handle<Self> {
        Handle::new(format!("{file}#{:02x}{:02x}{:02x}", key.r, key.g, key.b).as_str())
    }

    /// Width and height.
    pub fn dimensions(&self) -> UVec2 {
        self.pixels.size()
    }

    /// The pixels, with premultiplied alpha.
    pub fn pixels(&self) -> &Bitmap {
        &self.pixels
    }

    /// Reads the size of the picture in `file` without decoding it.
    pub fn measure(loading: &mut Loading, file: &str) -> Result<UVec2> {
        // The size is nearly always at the start, but a JPEG may put any amount of metadata first.
        let start = loading.start_of(file, 4096)?;
        size_of(&start).or_else(|_| size_of(&loading.bytes(file)?)).map_err(|error| error.at(Place::file(file)))
    }

    /// Fails if a picture of this size is empty or past the limits.
    pub fn check_size(size: UVec2) -> Result<UVec2> {
        if size.min_element() == 0
            || size.max_element() > MAX_PICTURE_SIDE
            || u64::from(size.x * size.y) > MAX_PICTURE_PIXELS
        {
            let limits = format!("a side may be 1 to {MAX_PICTURE_SIDE} pixels, and the area that of 8192x8192");
            return Err(Error::new(format!("a picture cannot be {}x{}", size.x, size.y)).help(limits));
        }
        Ok(size)
    }
}

/// The file that a picture's name refers to, and the colour that it makes transparent.
pub(super) fn split_key(name: &str) -> (&str, Option<Color>) {
    let key = name.rfind('#').and_then(|at| Some((&name[..at], name[at..].parse().ok()?)));
    key.map_or((name, None), |(file, key)| (file, Some(key)))
}

impl Asset for Picture {
    type Role = Media;
    const KIND: &'static str = "picture";

    fn load(loading: &mut Loading) -> Result<Self> {
        let (file, key) = split_key(loading.name().as_str());
        let mut picture = Self::decode(&loading.bytes(file)?)?;
        if let Some(key) = key {
            let keyed = picture.pixels.pixels_mut().iter_mut().filter(|pixel| **pixel == key);
            keyed.for_each(|pixel| *pixel = Color::TRANSPARENT);
        }
        Ok(picture)
    }

    fn check(loading: &mut Loading) -> Result<()> {
        loading.get::<Sheet>(loading.name()).map(drop)
    }

    fn size(&self) -> Option<usize> {
        Some(self.pixels.bytes().len())
    }
}
