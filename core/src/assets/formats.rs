//! The file formats of pictures. Each has a library of its own: `image` would add a tenth to every game's build.

use std::io::Cursor;

use glam::UVec2;

use super::{Bitmap, Picture, aseprite};
use crate::{Error, Result};

struct Format {
    size: fn(&[u8]) -> Result<UVec2>,
    pixels: fn(&[u8]) -> Result<Bitmap>,
}

fn format_of(file: &[u8]) -> Result<Format> {
    match file {
        [0x89, b'P', b'N', b'G', ..] => Ok(PNG),
        [0xFF, 0xD8, 0xFF, ..] => cfg_select! {
            feature = "jpeg" => Ok(JPEG),
            _ => Err(needs_feature("jpeg")),
        },
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => cfg_select! {
            feature = "webp" => Ok(WEBP),
            _ => Err(needs_feature("webp")),
        },
        _ if aseprite::is_aseprite(file) => Ok(ASEPRITE),
        _ => Err(Error::new("this is not a picture that can be read").help("save it as PNG, JPEG, WebP or Aseprite")),
    }
}

/// The size of the picture in `file`, of which the start may be enough. Fails if that is past the limits.
pub(super) fn size_of(file: &[u8]) -> Result<UVec2> {
    Picture::check_size((format_of(file)?.size)(file)?)
}

pub(super) fn decode(file: &[u8]) -> Result<Bitmap> {
    size_of(file)?;
    (format_of(file)?.pixels)(file)
}

#[cfg(not(all(feature = "aseprite", feature = "jpeg", feature = "webp")))]
pub(super) fn needs_feature(feature: &str) -> Error {
    Error::new("this game was built without this picture format")
        .help(format!("save it as PNG, or turn on Thornwood's Cargo feature `{feature}`"))
}

/// From grey with alpha, from colour with none, or from both.
fn widened((width, height): (u32, u32), channels: usize, bytes: Vec<u8>) -> Result<Bitmap> {
    let pixels: Vec<[u8; 4]> = match channels {
        2 => bytes.as_chunks().0.iter().map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect(),
        3 => bytes.as_chunks().0.iter().map(|&[red, green, blue]| [red, green, blue, u8::MAX]).collect(),
        _ => return Bitmap::from_bytes(width, height, bytes),
    };
    Bitmap::from_bytes(width, height, pixels.into_flattened())
}

const ASEPRITE: Format = Format { size: |file| Ok(aseprite::Layout::of(file)?.size), pixels: aseprite::pixels };

const PNG: Format = Format {
    size: |file| Ok(png::Decoder::new(Cursor::new(file)).read_header_info()?.size().into()),
    pixels: |file| {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::normalize_to_color8() | png::Transformations::ALPHA);
        let mut reader = decoder.read_info()?;
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
        let frame = reader.next_frame(&mut bytes)?;
        widened((frame.width, frame.height), frame.color_type.samples(), bytes)
    },
};

pub(super) fn encode_png(bitmap: &Bitmap) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, bitmap.size().x, bitmap.size().y);
    encoder.set_color(png::ColorType::Rgba);
    // A player waits for a screenshot or a thumbnail.
    encoder.set_compression(png::Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(bitmap.bytes())?;
    writer.finish()?;
    Ok(file)
}

#[cfg(feature = "webp")]
const WEBP: Format = Format {
    size: |file| Ok(image_webp::WebPDecoder::new(Cursor::new(file))?.dimensions().into()),
    pixels: |file| {
        let mut decoder = image_webp::WebPDecoder::new(Cursor::new(file))?;
        let mut bytes = vec![0; decoder.output_buffer_size().unwrap_or(0)];
        decoder.read_image(&mut bytes)?;
        widened(decoder.dimensions(), 3 + usize::from(decoder.has_alpha()), bytes)
    },
};

#[cfg(feature = "jpeg")]
const JPEG: Format = {
    use zune_jpeg::JpegDecoder;
    use zune_jpeg::zune_core::{bytestream::ZCursor, options::DecoderOptions};

    /// It gives red, green and blue, whatever the file holds.
    fn open(file: &[u8]) -> Result<(JpegDecoder<ZCursor<&[u8]>>, UVec2)> {
        let options = DecoderOptions::default().set_strict_mode(false);
        let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX);
        let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), options);
        decoder.decode_headers()?;
        let size = decoder.info().map_or(UVec2::ZERO, |info| UVec2::new(info.width.into(), info.height.into()));
        Ok((decoder, size))
    }

    /// Whether there is no end marker after the metadata. The decoder would fill in the rest with grey.
    fn is_cut(file: &[u8]) -> bool {
        const START_OF_SCAN: u8 = 0xDA;
        let mut rest = &file[2..];
        while let [0xFF, marker @ 0xC0..=0xFE, high, low, ..] = *rest
            && marker != START_OF_SCAN
        {
            rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
        }
        !rest.windows(2).rev().any(|pair| pair == [0xFF, 0xD9])
    }

    Format {
        size: |file| Ok(open(file)?.1),
        pixels: |file| {
            if is_cut(file) {
                return Err(Error::new("this JPEG file is cut short").help("save or copy it again"));
            }
            let (mut decoder, size) = open(file)?;
            widened(size.into(), 3, decoder.decode()?)
        },
    }
};
