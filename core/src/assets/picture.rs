use std::io::Cursor;

use glam::UVec2;
use image::{ImageFormat, ImageReader, RgbaImage};

use super::{Asset, Handle, Loading, Media, Sheet, aseprite};
use crate::draw::Color;
use crate::{Error, Place, Result};

/// The longest side of a picture, in pixels.
pub const MAX_PICTURE_SIDE: u32 = 16_384;
/// The largest area of a picture, in pixels: 8192 by 8192.
pub const MAX_PICTURE_PIXELS: u64 = 1 << 26;

/// Pixels from a PNG, JPEG, WebP or Aseprite file. Its frames and clips are the [`Sheet`] of the same name.
pub struct Picture {
    /// With premultiplied alpha, as the renderer blends.
    pixels: RgbaImage,
}

impl Picture {
    /// A picture from pixels with straight alpha, as files hold them.
    pub fn new(mut pixels: RgbaImage) -> Self {
        for pixel in pixels.as_chunks_mut::<4>().0 {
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
        size_of(bytes)?;
        if aseprite::is_aseprite(bytes) {
            return aseprite::pixels(bytes).map(Self::new);
        }
        if is_cut_jpeg(bytes) {
            return Err(Error::new("this JPEG file is cut short").help("save or copy it again"));
        }
        Ok(Self::new(reader(bytes)?.decode()?.into_rgba8()))
    }

    /// The picture in `file` with every pixel of the colour `key` made transparent. Its name is `file#rrggbb`.
    pub fn keyed(file: &str, key: Color) -> Handle<Self> {
        Handle::new(format!("{file}#{:02x}{:02x}{:02x}", key.r, key.g, key.b).as_str())
    }

    /// Width and height.
    pub fn dimensions(&self) -> UVec2 {
        self.pixels.dimensions().into()
    }

    /// The pixels, with premultiplied alpha.
    pub fn pixels(&self) -> &RgbaImage {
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

fn reader(bytes: &[u8]) -> Result<ImageReader<Cursor<&[u8]>>> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    match reader.format() {
        Some(format) if format.reading_enabled() => Ok(reader),
        Some(ImageFormat::Jpeg) => Err(needs_feature("jpeg")),
        Some(ImageFormat::WebP) => Err(needs_feature("webp")),
        _ => Err(Error::new("this is not a picture that can be read").help("save it as PNG, JPEG, WebP or Aseprite")),
    }
}

pub(super) fn needs_feature(feature: &str) -> Error {
    Error::new("this game was built without this picture format")
        .help(format!("save it as PNG, or turn on Thornwood's Cargo feature `{feature}`"))
}

/// Whether this is a JPEG with no end marker after its metadata. The decoder would fill in the rest with grey.
fn is_cut_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    let Some(mut rest) = bytes.strip_prefix(&[0xFF, 0xD8]) else { return false };
    while let [0xFF, marker @ 0xC0..=0xFE, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).rev().any(|pair| pair == [0xFF, 0xD9])
}

fn size_of(bytes: &[u8]) -> Result<UVec2> {
    if aseprite::is_aseprite(bytes) {
        return aseprite::Layout::of(bytes).map(|layout| layout.size);
    }
    Picture::check_size(reader(bytes)?.into_dimensions()?.into())
}

impl Asset for Picture {
    type Role = Media;
    const KIND: &'static str = "picture";

    fn load(loading: &mut Loading) -> Result<Self> {
        let (file, key) = split_key(loading.name().as_str());
        let mut picture = Self::decode(&loading.bytes(file)?)?;
        if let Some(key) = key {
            let pixels = picture.pixels.as_chunks_mut().0.iter_mut();
            pixels.filter(|pixel| **pixel == key.to_array()).for_each(|pixel| *pixel = [0; 4]);
        }
        Ok(picture)
    }

    fn check(loading: &mut Loading) -> Result<()> {
        loading.get::<Sheet>(loading.name()).map(drop)
    }

    fn size(&self) -> Option<usize> {
        Some(self.pixels.len())
    }
}
