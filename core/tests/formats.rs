//! Pictures and Aseprite files.

use std::io::Write;
use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use thornwood_core::assets::{Assets, Bitmap, Files, Picture, Sheet};
use thornwood_core::draw::{Color, Painter, Scaling, Screen};
use thornwood_core::ecs::GameRng;
use thornwood_core::glam::{uvec2, vec2};
use thornwood_core::platform::Gpu;

fn jpeg(bytes: &[u8], colors: jpeg_encoder::ColorType, is_progressive: bool) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut file, 95);
    encoder.set_progressive(is_progressive);
    encoder.encode(bytes, 96, 64, colors).unwrap();
    file
}

fn webp(bytes: &[u8], colors: image_webp::ColorType) -> Vec<u8> {
    let mut file = Vec::new();
    image_webp::WebPEncoder::new(&mut file).encode(bytes, 96, 64, colors).unwrap();
    file
}

/// A PNG whose palette, if it uses one, has the greys in order and makes black transparent.
fn png(bytes: &[u8], colors: png::ColorType, depth: png::BitDepth) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 96, 64);
    encoder.set_color(colors);
    encoder.set_depth(depth);
    if colors == png::ColorType::Indexed {
        encoder.set_palette(Vec::from_iter((0..=255).flat_map(|grey| [grey; 3])));
        encoder.set_trns(vec![0]);
    }
    encoder.write_header().unwrap().write_image_data(bytes).unwrap();
    file
}

fn store(name: &str, bytes: Vec<u8>) -> Assets {
    Assets::new(Files::in_memory([(name, bytes)]), Arc::default())
}

fn corpus() -> Assets {
    let folder = std::path::PathBuf::from(std::env::var_os("THORNWOOD_CORPUS").expect("set THORNWOOD_CORPUS"));
    Assets::new(Files::in_folder(folder.join("aseprite")), Arc::default())
}

#[test]
fn each_format_decodes_and_is_refused_when_cut_short() {
    use jpeg_encoder::ColorType as Jpeg;
    use png::BitDepth::{Eight, Sixteen};
    use png::ColorType as Png;

    let clear = Bitmap::from_fn(96, 64, |x, y| Color::rgba(x as u8 * 2, y as u8 * 3, 90, x as u8 + 9));
    let changed = |change: fn(Color) -> Color| Bitmap::from_fn(96, 64, |x, y| change(clear[(x, y)]));
    let solid = changed(|it| Color { a: 255, ..it });
    let grey = changed(|it| Color::rgba(it.r, it.r, it.r, 255));
    let clear_grey = changed(|it| Color::rgba(it.r, it.r, it.r, it.a));
    let keyed = changed(|it| Color::rgba(it.r, it.r, it.r, if it.r == 0 { 0 } else { 255 }));
    let take = |channels: &[usize]| -> Vec<u8> {
        clear.pixels().iter().flat_map(|pixel| channels.iter().map(|&channel| pixel.to_array()[channel])).collect()
    };
    let inks: Vec<u8> = solid.bytes().iter().map(|channel| !channel).collect();
    let cases = [
        (clear.to_png().unwrap(), &clear, 0),
        (png(&take(&[0, 1, 2]), Png::Rgb, Eight), &solid, 0),
        (png(&take(&[0, 0, 1, 1, 2, 2, 3, 3]), Png::Rgba, Sixteen), &clear, 0),
        (png(&take(&[0]), Png::Grayscale, Eight), &grey, 0),
        (png(&take(&[0, 0]), Png::Grayscale, Sixteen), &grey, 0),
        (png(&take(&[0, 3]), Png::GrayscaleAlpha, Eight), &clear_grey, 0),
        (png(&take(&[0]), Png::Indexed, Eight), &keyed, 0),
        (webp(clear.bytes(), image_webp::ColorType::Rgba8), &clear, 0),
        (webp(&take(&[0, 1, 2]), image_webp::ColorType::Rgb8), &solid, 0),
        (jpeg(solid.bytes(), Jpeg::Rgba, false), &solid, 8),
        (jpeg(solid.bytes(), Jpeg::Rgba, true), &solid, 8),
        (jpeg(&take(&[0]), Jpeg::Luma, false), &grey, 8),
        (jpeg(&inks, Jpeg::Cmyk, false), &solid, 8),
    ];
    for (case, (file, source, tolerance)) in cases.into_iter().enumerate() {
        let picture = Bitmap::decode(&file).unwrap();
        assert_eq!(picture.size(), uvec2(96, 64));
        assert!(picture.bytes().iter().zip(source.bytes()).all(|(a, b)| a.abs_diff(*b) <= tolerance), "case {case}");
        for tenths in 0..9 {
            assert!(Bitmap::decode(&file[..file.len() * tenths / 10]).is_err(), "case {case} at {tenths}");
        }
    }
}

#[test]
fn bitmaps_are_cut_pasted_and_shrunk_within_their_edges() {
    let reds = |bitmap: &Bitmap| Vec::from_iter(bitmap.pixels().iter().map(|pixel| pixel.r));
    let mut bitmap = Bitmap::from_fn(4, 2, |x, y| Color::rgba((x * 10 + y * 100) as u8, 0, 0, 255));
    assert_eq!((reds(&bitmap.thumbnail(2)), bitmap.thumbnail(9)), (vec![55, 75], bitmap.clone()));
    let corner = bitmap.part(uvec2(2, 1), uvec2(9, 9));
    assert_eq!((corner.size(), reds(&corner)), (uvec2(2, 1), vec![120, 130]));
    [uvec2(3, 0), uvec2(4, 0), uvec2(0, 2)].into_iter().for_each(|at| bitmap.paste(&corner, at));
    assert_eq!(reds(&bitmap), [0, 10, 20, 120, 100, 110, 120, 130]);
    assert!(bitmap.part(uvec2(9, 0), uvec2(1, 1)).thumbnail(2).to_png().is_err());
    assert!(Bitmap::from_bytes(2, 2, vec![0; 15]).is_err());
}

#[test]
fn a_picture_past_the_limit_is_refused_by_name() {
    let assets = store("wide.png", Bitmap::new(16_385, 1, Color::BLACK).to_png().unwrap());
    assert!(assets.get::<Sheet>("wide.png").unwrap_err().to_string().starts_with("wide.png: a picture cannot be"));
}

#[test]
#[ignore = "needs GL"]
fn a_picture_larger_than_a_page_draws_exactly() {
    let source = Bitmap::from_fn(5000, 40, |x, y| Color::rgba(x as u8, (x >> 8) as u8, y as u8, 255));
    let (assets, size) = (store("long.png", source.to_png().unwrap()), uvec2(5000, 40));
    let mut painter = Painter::new(Screen { size, scaling: Scaling::PixelPerfect });
    for _ in 0..2 {
        painter.begin(&assets, size).picture("long.png", vec2(0.0, 0.0));
        assets.finish_loading();
    }
    let drawn = Gpu::offscreen().unwrap().capture(&mut painter).unwrap();
    assert!(drawn == source);
}

#[test]
#[ignore = "needs the corpus"]
fn every_aseprite_file_loads_and_matches_its_references() {
    let (assets, mut compared) = (corpus(), 0);
    for name in assets.files().names() {
        let Some(stem) = name.strip_suffix(".aseprite") else { continue };
        let sheet = assets.get::<Sheet>(name.as_str()).unwrap();
        let picture = Picture::decode(&assets.files().read(&name).unwrap()).map_err(|e| e.context(stem)).unwrap();
        let suffixes = match stem.trim_start_matches("asefile/") {
            "layers_and_tags" | "tileset" | "util_extrude" => &[][..],
            "linked_cels" | "transparency" | "indexed" => &["_01", "_02", "_03"],
            _ => &[""],
        };
        for (frame, suffix) in sheet.frames.iter().zip(suffixes) {
            let Ok(bytes) = assets.files().read(&format!("{stem}{suffix}.png")) else { continue };
            let (at, size) = (frame.min.as_uvec2(), frame.size().as_uvec2());
            let ours = picture.pixels().part(at, size);
            assert!(ours == *Picture::decode(&bytes).unwrap().pixels(), "{name}{suffix}");
            compared += 1;
        }
    }
    assert!(compared >= 24, "{compared}");
}

/// A record of an Aseprite file, which starts with its own length.
fn sized(body: Vec<u8>) -> Vec<u8> {
    [&(body.len() as u32 + 4).to_le_bytes()[..], &body].concat()
}

/// Three frames of one pixel, with an ICC profile and a tag for each direction and repeat count.
fn aseprite(tags: &[(u8, u8)]) -> Vec<u8> {
    let mut list = [&[0x18, 0x20, tags.len() as u8][..], &[0; 9]].concat();
    for (name, &(direction, repeats)) in (b'a'..).zip(tags) {
        list.extend([&[0, 0, 2, 0, direction, repeats][..], &[0; 11], &[1, 0, name]].concat());
    }
    let layer = [&[0x04, 0x20, 1][..], &[0; 11], &[255], &[0; 5]].concat();
    let once = [list, layer, [&[0x07, 0x20, 2][..], &[0; 19]].concat()].map(sized).concat();
    let frame = |index: u8| {
        let cel = [&[0x05, 0x20, 0, 0, 0, 0, 0, 0, 255][..], &[0; 9], &[1, 0, 1, 0, index, 9, 9, 255]].concat();
        let head = [0xFA, 0xF1, if index == 0 { 4 } else { 1 }, 0, 50 + index, 0, 0, 0, 0, 0, 0, 0];
        sized([&head[..], if index == 0 { &once } else { &[] }, &sized(cel)].concat())
    };
    sized([vec![0xE0, 0xA5, 3, 0, 1, 0, 1, 0, 32, 0], vec![0; 114], frame(0), frame(1), frame(2)].concat())
}

#[test]
fn tags_become_clips() {
    let bytes = aseprite(&[(0, 0), (1, 0), (2, 0), (3, 0), (0, 2), (2, 2)]);
    let (picture, sheet) = (Picture::decode(&bytes).unwrap(), store("a.ASE", bytes).get::<Sheet>("a.ase").unwrap());
    let expected: [&[u16]; 6] =
        [&[0, 1, 2], &[2, 1, 0], &[0, 1, 2, 1], &[2, 1, 0, 1], &[0, 1, 2, 0, 1, 2], &[0, 1, 2, 1, 0]];
    for (index, frames) in expected.into_iter().enumerate() {
        let clip = &sheet.clips[index];
        assert!(clip.frames.iter().map(|step| (step.frame, step.ms)).eq(frames.iter().map(|&f| (f, 50 + f))));
        assert_eq!(clip.loops, index < 4);
    }
    assert_eq!(picture.pixels()[sheet.frames[2].min.as_uvec2().into()].to_array(), [2, 9, 9, 255]);
    let whole = aseprite(&[]);
    assert!((0..whole.len()).all(|length| Picture::decode(&whole[..length]).is_err()));
}

#[test]
#[ignore = "needs the corpus"]
fn no_mutation_of_an_aseprite_file_panics() {
    let (assets, mut rng, mut refused) = (corpus(), GameRng::seed_from_u64(1), 0);
    let names = assets.files().names().into_iter().filter(|name| name.ends_with(".aseprite"));
    for whole in names.map(|name| assets.files().read(&name).unwrap()).filter(|bytes| bytes.len() < 3000) {
        for _ in 0..150 {
            let mut bytes = whole.clone();
            for _ in 0..3 {
                bytes[rng.random_range(12..whole.len())] = [0, 1, 2, 255, rng.random()][rng.random_range(0..5)];
            }
            refused += usize::from(Picture::decode(&bytes).is_err());
            _ = store("a.ase", bytes).get::<Sheet>("a.ase");
        }
    }
    assert!(refused > 100);
}

#[test]
fn a_small_aseprite_file_that_would_unpack_hugely_is_refused() {
    let pack = |bytes: usize| {
        let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::best());
        packer.write_all(&vec![0; bytes]).unwrap();
        packer.finish().unwrap()
    };
    let cel = |kind: u8, body: &[&[u8]]| {
        sized([&[0x05, 0x20, 0, 0, 0, 0, 0, 0, 255, kind][..], &[0; 8], &body.concat()].concat())
    };
    let square = |side: u16, packed: &[u8]| cel(2, &[&side.to_le_bytes(), &side.to_le_bytes(), packed]);
    // One layer of one pixel, with a frame for each of the cels.
    let decode = |cels: Vec<Vec<u8>>| {
        let mut file = [vec![0xE0, 0xA5, cels.len() as u8, 0, 1, 0, 1, 0, 32, 0], vec![0; 114]].concat();
        let mut layer = sized([&[0x04, 0x20, 1][..], &[0; 11], &[255], &[0; 5]].concat());
        for cel in cels {
            file.extend(sized([vec![0xFA, 0xF1], vec![0; 10], std::mem::take(&mut layer), cel].concat()));
        }
        assert!(file.len() < 10_000);
        Picture::decode(&sized(file)).map(drop).map_err(|error| error.to_string())
    };
    let (megapixel, link) = (pack(4 << 20), cel(1, &[&[0, 0]]));
    assert_eq!(decode(vec![square(1024, &megapixel), link.clone()]), Ok(()));
    for (cels, words) in [
        (vec![square(1, &megapixel)], "damaged"),
        (vec![square(u16::MAX, &megapixel)], "more pixels than"),
        ([vec![square(1024, &megapixel)], vec![link; 64]].concat(), "more pixels than"),
    ] {
        let error = decode(cels).unwrap_err();
        assert!(error.contains(words), "{error}");
    }
}
