//! `thornwood render FILE OUT.png`: draws a map or a sprite through the real renderer, with no window.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use thornwood::assets::{Assets, Bitmap, Files, Picture, Sheet};
use thornwood::components::map::{BareMap, DrawMap};
use thornwood::draw::{Canvas, Color, Lens, Painter, Scaling, Screen, Sprite};
use thornwood::glam::Vec2;
use thornwood::platform::Gpu;
use thornwood::{Error, Place, Rect, Result};

use super::Outcome;

#[derive(clap::Args)]
#[command(after_help = "Example: thornwood render maps/ford.tmx ford.png")]
pub struct Args {
    /// A Tiled map (.tmx, .tmj, .json), an Aseprite file or a picture
    file: PathBuf,
    /// The PNG file to write
    out: PathBuf,
    /// Draws a map's tile objects too
    #[arg(long)]
    objects: bool,
}

pub fn run(Args { file, out, objects }: Args) -> Outcome {
    Ok(render(&file, objects).and_then(|picture| picture.save(out)).map_err(|error| error.to_string())?)
}

fn render(file: &Path, objects: bool) -> Result<Bitmap> {
    let path = file.canonicalize().map_err(|cause| Error::new(format!("cannot read {}: {cause}", file.display())))?;
    let extension = file.extension().unwrap_or_default();
    let is_map = ["tmx", "tmj", "json", "xml"].iter().any(|known| extension.eq_ignore_ascii_case(known));
    let mut first_error = None;
    // A map may name files in `../`, so the folder that stands for the game's assets widens until it holds them.
    for folder in path.ancestors().skip(1) {
        let assets = Assets::new(Files::in_folder(folder), Arc::default());
        let name = path.strip_prefix(folder)?.to_string_lossy();
        match if is_map { render_map(&assets, &name, objects) } else { render_sprite(&assets, &name) } {
            Err(error) if error.message().ends_with("outside the game's assets") => first_error.get_or_insert(error),
            other => return other.map_err(|error| error.at(Place::file(name))),
        };
    }
    Err(first_error.unwrap_or_else(|| Error::new(format!("{} is not a file", file.display()))))
}

fn render_map(assets: &Assets, name: &str, objects: bool) -> Result<Bitmap> {
    let map = assets.get::<BareMap>(name)?;
    capture(assets, map.frame(), |canvas| canvas.draw_map_still(&map, objects))
}

fn render_sprite(assets: &Assets, name: &str) -> Result<Bitmap> {
    let frame = Rect::at(Vec2::ZERO, assets.get::<Sheet>(name)?.frames[0].size());
    let sprite = Sprite { anchor: Vec2::ZERO, ..Sprite::new(name) };
    capture(assets, frame, |canvas| canvas.sprite(&sprite, Vec2::ZERO))
}

fn capture(assets: &Assets, frame: Rect, draw: impl Fn(&mut Canvas)) -> Result<Bitmap> {
    let size = Picture::check_size(frame.size().as_uvec2())?;
    let mut gpu = Gpu::offscreen()?;
    let mut painter = Painter::new(Screen { size, scaling: Scaling::Smooth });
    loop {
        let mut canvas = painter.begin(assets, size);
        canvas.clear(Color::TRANSPARENT);
        canvas.through(Lens { origin: frame.min, zoom: 1.0 }, &draw);
        // Drawing is what asks for pictures.
        if !assets.finish_loading() {
            return assets.take_errors().into_iter().next().map_or_else(|| gpu.capture(&mut painter), Err);
        }
    }
}
