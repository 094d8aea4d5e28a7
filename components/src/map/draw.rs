use glam::{Vec2, vec2};
use thornwood_core::Rect;
use thornwood_core::draw::{Canvas, Color, Filter, Lens, Placed, Quad, Texture};
use thornwood_core::ecs::View;

use super::layer::{Content, Layer, Scenery};
use super::projection::Orientation;
use super::strips::{self, Textures};
use super::{Map, MapExt};

/// How many times an image layer repeats across or down the screen, at most.
const MAX_REPEATS: f32 = 1024.0;

/// Draws maps on a `Canvas`, through its current lens.
pub trait DrawMap {
    /// Draws the part of the state's map that lies under its entities: all up to and with the first object layer,
    /// but for the scenery that stands among them.
    fn draw_map_below(&mut self, view: &View);

    /// Draws sprites as `Canvas::sprites` does, with the map's standing scenery sorted in among those of layer 0.
    fn draw_among_scenery<'s>(&mut self, view: &View, sprites: impl ExactSizeIterator<Item = Placed<'s>>);

    /// Draws the rest of the state's map.
    fn draw_map_above(&mut self, view: &View);

    /// Draws any map as Tiled exports it: with no background colour, parallax or animation, and with all its tile
    /// objects or none.
    fn draw_map_still(&mut self, map: &Map, objects: bool);
}

#[derive(Clone, Copy)]
enum Mode {
    Play { ms: u64 },
    Still { objects: bool },
}

impl DrawMap for Canvas<'_> {
    fn draw_map_below(&mut self, view: &View) {
        with_map(view, |map, mode| {
            map.background.into_iter().for_each(|color| self.rect(self.visible(), color));
            let flat = map.layers_below() - usize::from(map.standing_scenery().is_some());
            (0..flat).for_each(|index| draw_layer(self, map, index, mode));
        });
    }

    fn draw_among_scenery<'s>(&mut self, view: &View, sprites: impl ExactSizeIterator<Item = Placed<'s>>) {
        // `draw_map_below` reports a faulty map.
        let map = view.try_map().ok().flatten();
        let Some((map, (layer, scenery))) = map.as_ref().and_then(|map| Some((map, map.standing_scenery()?))) else {
            return self.sprites(sprites);
        };
        let (lens, visible) = (self.lens(), self.visible().moved(-layer.offset));
        let mut standing: Vec<_> = scenery.iter().filter(|it| !it.has_class && it.bounds.overlaps(visible)).collect();
        if standing.is_empty() {
            return self.sprites(sprites);
        }
        standing.sort_by(|a, b| a.bounds.max.y.total_cmp(&b.bounds.max.y));
        // Each band holds the sprites between two pieces of scenery, and is sorted as it is drawn.
        let mut bands = vec![Vec::new(); standing.len() + 1];
        for placed @ (sprite, at, _) in sprites {
            let is_behind = |it: &&Scenery| (0, it.bounds.max.y + layer.offset.y) <= (sprite.layer, at.y);
            bands[standing.partition_point(is_behind)].push(placed);
        }
        let mut textures = Textures::default();
        for (place, band) in bands.into_iter().enumerate() {
            if !band.is_empty() {
                self.sprites(band.into_iter());
            }
            if let Some(object) = standing.get(place) {
                self.through(Lens { origin: lens.origin - layer.offset, ..lens }, |canvas| {
                    draw_scenery(canvas, &mut textures, map, layer, object, milliseconds(view));
                });
            }
        }
    }

    fn draw_map_above(&mut self, view: &View) {
        with_map(view, |map, mode| {
            (map.layers_below()..map.layers.len()).for_each(|index| draw_layer(self, map, index, mode));
        });
    }

    fn draw_map_still(&mut self, map: &Map, objects: bool) {
        (0..map.layers.len()).for_each(|index| draw_layer(self, map, index, Mode::Still { objects }));
    }
}

impl Map {
    /// What Tiled's `tmxrasterizer` shows of it: its [`area`](Self::area), widened by the offsets of its layers.
    pub fn frame(&self) -> Rect {
        let mut area = self.area();
        if self.infinite && self.projection.orientation == Orientation::Isometric {
            // It takes the left edge of such a map from the first cell alone.
            let left = (self.bounds.origin.x + self.bounds.origin.y) as f32 * self.grid().cell_size().x / 2.0;
            area = Rect::at(vec2(left, area.min.y), area.size());
        }
        let moved = self.layers.iter().map(|layer| area.moved(layer.offset)).fold(area, Rect::union);
        Rect { min: moved.min.floor(), max: moved.max.ceil() }
    }

    /// The first object layer and its tile objects, if they stand among the entities rather than lie under them.
    fn standing_scenery(&self) -> Option<(&Layer, &[Scenery])> {
        let layer = self.layers.get(self.layers_below().checked_sub(1)?)?;
        let Content::Objects { scenery, is_top_down: true, .. } = &layer.content else { return None };
        (layer.visible && layer.parallax == Vec2::ONE).then_some((layer, scenery))
    }

    fn layers_below(&self) -> usize {
        let objects = self.layers.iter().position(|layer| matches!(layer.content, Content::Objects { .. }));
        objects.map_or(self.layers.len(), |first| first + 1)
    }
}

fn milliseconds(view: &View) -> u64 {
    (view.seconds() * 1000.0) as u64
}

fn with_map(view: &View, draw: impl FnOnce(&Map, Mode)) {
    match view.try_map() {
        Ok(Some(map)) => draw(&map, Mode::Play { ms: milliseconds(view) }),
        Ok(None) => {}
        Err(error) => view.assets.report(error),
    }
}

fn draw_layer(canvas: &mut Canvas, map: &Map, index: usize, mode: Mode) {
    let layer = &map.layers[index];
    if !layer.visible || layer.tint.a == 0 {
        return;
    }
    let lens = canvas.lens();
    let (ms, drift) = match mode {
        Mode::Play { ms } => (ms, (lens.to_world(canvas.size() / 2.0) - map.parallax_origin) * (1.0 - layer.parallax)),
        Mode::Still { .. } => (0, Vec2::ZERO),
    };
    canvas.through(Lens { origin: lens.origin - layer.offset - drift, ..lens }, |canvas| match &layer.content {
        Content::Tiles(cells) => strips::draw(canvas, map, index, cells, ms),
        Content::Objects { scenery, .. } => {
            let (visible, mut textures) = (canvas.visible(), Textures::default());
            let is_shown = |object: &&Scenery| match mode {
                Mode::Play { .. } => !object.has_class,
                Mode::Still { objects } => objects,
            };
            for object in scenery.iter().filter(|object| object.bounds.overlaps(visible)).filter(is_shown) {
                draw_scenery(canvas, &mut textures, map, layer, object, ms);
            }
        }
        Content::Image { picture, repeat } => {
            canvas.texture(*picture).into_iter().for_each(|texture| draw_image(canvas, texture, *repeat, layer.tint));
        }
        Content::Nothing => {}
    });
}

fn draw_scenery(canvas: &mut Canvas, textures: &mut Textures, map: &Map, layer: &Layer, object: &Scenery, ms: u64) {
    let shown = map.tiles[object.tile].frame_at(ms).map_or(object.tile, |(shown, _)| shown);
    let tint = layer.tint.faded(object.opacity.clamp(0.0, 1.0));
    if let Some((page, quad)) = textures.quad(canvas, &map.tiles[shown], object.corners, tint) {
        canvas.quads(page, Filter::Crisp, [quad]);
    }
}

fn draw_image(canvas: &mut Canvas, texture: Texture, repeat: [bool; 2], tint: Color) {
    let (visible, size) = (canvas.visible(), texture.size);
    let first = Vec2::select(repeat.into(), (visible.min / size).floor(), Vec2::ZERO);
    let count =
        Vec2::select(repeat.into(), ((visible.max / size).ceil() - first).min(Vec2::splat(MAX_REPEATS)), Vec2::ONE);
    let copy = |x: u32, y: u32| Rect::at((first + vec2(x as f32, y as f32)) * size, size);
    let copies = (0..count.y as u32).flat_map(|y| (0..count.x as u32).map(move |x| copy(x, y)));
    canvas.quads(texture.page, Filter::Crisp, copies.map(|rect| Quad::new(rect, texture.whole(), tint)));
}
