use glam::{UVec2, Vec2, uvec2, vec2};
use thornwood_components::{DrawMap, DrawWorld, Map, Position, Render};
use thornwood_core::assets::Assets;
use thornwood_core::assets::Bitmap;
use thornwood_core::draw::{Canvas, Color, Lens, Painter, Scaling, Screen};
use thornwood_core::ecs::Scratch;
use thornwood_core::platform::Gpu;

use crate::{COLORS, Stage, layer, map};

/// Draws frames as a state does, keeping its memory between them.
pub struct Easel {
    gpu: Gpu,
    painter: Painter,
    memory: Scratch,
    size: UVec2,
}

impl Easel {
    pub fn new(size: UVec2, scaling: Scaling) -> Self {
        let painter = Painter::new(Screen { size, scaling });
        Self { gpu: Gpu::offscreen().unwrap(), painter, memory: Scratch::default(), size }
    }

    pub fn draw(&mut self, assets: &Assets, lens: Lens, draw: impl Fn(&mut Canvas)) -> Bitmap {
        loop {
            let mut canvas = self.painter.begin(assets, self.size);
            canvas.memory = std::mem::take(&mut self.memory);
            canvas.clear(Color::TRANSPARENT);
            canvas.through(lens, &draw);
            self.memory = canvas.memory;
            if !assets.finish_loading() {
                return self.gpu.capture(&mut self.painter).unwrap();
            }
        }
    }
}

#[test]
#[ignore = "needs GL"]
fn there_are_no_seams_at_any_zoom() {
    let size = r#"width="200" height="200""#;
    let text = map(&layer(&"2,".repeat(200 * 200))).replace(r#"width="3" height="2""#, size);
    let mut stage = Stage::new(text);
    stage.spawn().unwrap();
    let view = stage.scene.view(&stage.shared, &stage.shared, &stage.assets, 1.0);
    for scaling in [Scaling::Smooth, Scaling::PixelPerfect] {
        let mut easel = Easel::new(uvec2(160, 120), scaling);
        for step in (0..80).map(|step| step as f32) {
            let lens = Lens { origin: Vec2::splat(250.0) + vec2(7.31, 3.77) * step, zoom: 0.1 * 1.07_f32.powf(step) };
            let picture = easel.draw(&stage.assets, lens, |canvas| canvas.draw_map_below(&view));
            assert!(picture.pixels().iter().all(|&pixel| pixel == COLORS[1]), "{lens:?}");
        }
    }
}

#[test]
#[ignore = "needs GL"]
fn layers_split_at_the_objects_animate_drift_and_survive_a_lost_context() {
    let above = layer("0,3,0,0,0,0").replace("<layer", r#"<layer parallaxx="0.5" offsetx="4""#);
    let mut stage = Stage::new(map(&(layer("4,0,0,0,0,0") + "<objectgroup/>" + &above)));
    stage.spawn().unwrap();
    let mut easel = Easel::new(uvec2(48, 32), Scaling::PixelPerfect);
    for (tick, color) in [(1, 3), (9, 0), (15, 3), (16, 3)] {
        stage.scene.tick = tick;
        if tick == 16 {
            easel.gpu.rebuild(&mut easel.painter).unwrap();
        }
        let view = stage.scene.view(&stage.shared, &stage.shared, &stage.assets, 0.0);
        let below = easel.draw(&stage.assets, Lens::SCREEN, |canvas| canvas.draw_map_below(&view));
        assert_eq!([below[(8, 8)], below[(40, 8)]], [COLORS[color], Color::TRANSPARENT]);
        // The middle of the screen is 24 pixels from the parallax origin, so the layer drifts by 12.
        let above = easel.draw(&stage.assets, Lens::SCREEN, |canvas| canvas.draw_map_above(&view));
        assert_eq!(
            [above[(8, 8)], above[(31, 8)], above[(32, 8)]],
            [Color::TRANSPARENT, Color::TRANSPARENT, COLORS[2]]
        );
    }
}

#[test]
#[ignore = "needs GL"]
fn a_sprite_passes_behind_and_before_standing_scenery_but_over_flat() {
    // A blue tile whose foot is at y = 20, and a sprite whose red part covers the middle of it.
    let (red, blue) = (COLORS[0], COLORS[2]);
    for (order, y, layer, expected) in
        [("topdown", 19.0, 0, blue), ("topdown", 21.0, 0, red), ("topdown", 19.0, 1, red), ("index", 19.0, 0, red)]
    {
        let objects =
            format!(r#"<objectgroup draworder="{order}" offsety="4"><object gid="3" x="0" y="16"/></objectgroup>"#);
        let mut stage = Stage::new(map(&objects));
        stage.spawn().unwrap();
        stage
            .scene
            .world
            .spawn((Position::new(0.0, y), Render { anchor: vec2(0.0, 1.0), layer, ..Render::new("tiles.png") }));
        let view = stage.scene.view(&stage.shared, &stage.shared, &stage.assets, 1.0);
        let picture = Easel::new(uvec2(48, 32), Scaling::PixelPerfect).draw(&stage.assets, Lens::SCREEN, |canvas| {
            canvas.draw_map_below(&view);
            canvas.draw_entities(&view);
        });
        assert_eq!(picture[(8, 12)], expected, "{order} at {y} in layer {layer}");
    }
}

#[test]
#[ignore = "needs GL"]
fn a_frame_takes_the_size_of_its_tile_and_one_with_no_duration_lasts() {
    let image = r#"<image source="../tiles.png"/>"#;
    let tileset = format!(
        r#"<tileset firstgid="9"><tile id="1" x="16" width="4" height="4">{image}</tile>
        <tile id="0" width="16" height="16">{image}<animation><frame tileid="0" duration="100"/>
        <frame tileid="1" duration="0"/><frame tileid="0" duration="100"/></animation></tile></tileset>"#
    );
    let mut stage = Stage::new(map(&(tileset + &layer("9,0,0,0,0,0"))));
    stage.spawn().unwrap();
    let mut easel = Easel::new(uvec2(48, 32), Scaling::PixelPerfect);
    for (tick, color) in [(1, 0), (9, 1), (15, 1), (6001, 1)] {
        stage.scene.tick = tick;
        let view = stage.scene.view(&stage.shared, &stage.shared, &stage.assets, 0.0);
        let picture = easel.draw(&stage.assets, Lens::SCREEN, |canvas| canvas.draw_map_below(&view));
        assert_eq!([picture[(1, 14)], picture[(14, 1)]], [COLORS[color]; 2], "at tick {tick}");
    }
}

#[test]
#[ignore = "needs GL"]
fn isometric_scenery_is_drawn_from_the_top_of_the_screen_down() {
    // The red tile has the lesser `y`, but its foot is at (24, 24) and the blue one's at (16, 20).
    let objects = r#"<objectgroup><object gid="1" x="32" y="16"/><object gid="3" x="20" y="20"/></objectgroup>"#;
    let stage = Stage::new(map(objects).replace("orthogonal", "isometric"));
    let map = stage.assets.get::<Map>("maps/a.tmx").unwrap();
    let mut easel = Easel::new(uvec2(48, 32), Scaling::PixelPerfect);
    let picture = easel.draw(&stage.assets, Lens::SCREEN, |canvas| canvas.draw_map_still(&map, true));
    assert_eq!([picture[(12, 14)], picture[(20, 14)]], [COLORS[2], COLORS[0]]);
}
