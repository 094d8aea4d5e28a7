//! The renderer on real GL.

use thornwood::draw::{Painter, Screen};
use thornwood::platform::Gpu;
use thornwood::prelude::*;

use crate::support::*;

fn small_stage() -> Runner {
    app(&[]).pixel_screen(32, 16).start(Stage, 0).unwrap()
}

fn sprite(runner: &mut Runner, image: &str, y: f32, layer: i8) -> Entity {
    spawn(runner, (Position::new(8.0, y), Render { layer, ..Render::new(image) }))
}

fn middle(runner: &mut Runner) -> Color {
    runner.picture(uvec2(32, 16)).unwrap()[(8, 8)]
}

#[test]
#[ignore = "needs GL"]
fn sprites_sort_by_layer_then_y_then_id_whatever_their_archetypes() {
    // With few sprites, and with enough for the radix sort.
    for crowd in [0, 3000] {
        let mut runner = small_stage();
        for index in 0..crowd {
            sprite(&mut runner, "strip.png", (index % 16) as f32, [-1, -2, i8::MIN][index % 3]);
        }
        let red = sprite(&mut runner, "red.png", 9.0, 0);
        sprite(&mut runner, "green.png", 8.5, 0);
        assert_eq!(middle(&mut runner), Color::RED);
        sprite(&mut runner, "blue.png", 9.0, 0);
        assert_eq!(middle(&mut runner), Color::BLUE);
        edit(&mut runner, |cx| cx.world.insert_one(red, Health::new(1))).unwrap();
        assert_eq!(middle(&mut runner), Color::BLUE);
        for layer in [1, i8::MAX] {
            let top = sprite(&mut runner, "green.png", 6.0, layer);
            assert_eq!(middle(&mut runner), Color::GREEN);
            edit(&mut runner, |cx| cx.world.insert_one(top, Hidden)).unwrap();
            assert_eq!(middle(&mut runner), Color::BLUE);
        }
    }
}

#[test]
fn every_shade_is_premultiplied_to_the_nearest_value() {
    let all =
        Bitmap::from_fn(256, 256, |shade, alpha| Color::rgba(shade as u8, !shade as u8, shade as u8, alpha as u8));
    for (&Color { r, g, b, a }, &got) in all.pixels().iter().zip(Picture::new(all.clone()).pixels().pixels()) {
        let nearest = |channel: u8| (f32::from(channel) * f32::from(a) / 255.0).round() as u8;
        assert_eq!(got, Color::rgba(nearest(r), nearest(g), nearest(b), a));
    }
}

#[test]
#[ignore = "needs GL"]
fn a_smoothed_picture_keeps_its_own_colour_to_every_edge() {
    let mut runner = app(&[]).screen(64, 64).start(Stage, 0).unwrap();
    for image in ["red.png", "green.png"] {
        spawn(&mut runner, (Position::new(32.0, 32.0), Render { scale: 8.0, ..Render::new(image) }));
    }
    assert!(runner.picture(uvec2(64, 64)).unwrap().pixels().iter().all(|&pixel| pixel == Color::GREEN));
}

#[test]
fn pictures_share_a_batch_and_what_is_out_of_sight_is_culled() {
    let mut runner = small_stage();
    for (image, y) in
        [("red.png", 1.0), ("green.png", 19.0), ("strip.png", -3.0), ("blue.png", 21.0), ("blue.png", -5.0)]
    {
        sprite(&mut runner, image, y, 0);
    }
    runner.draw_complete(uvec2(32, 16));
    assert_eq!((runner.painter.quad_count(), runner.painter.draw_calls()), (3, 1));
}

#[test]
#[ignore = "needs GL"]
fn more_sprites_than_one_buffer_holds_all_appear() {
    let mut runner = app(&[]).pixel_screen(200, 200).start(Stage, 0).unwrap();
    let dot = |index: u32| {
        (
            Position::new((index % 200) as f32 + 0.5, (index / 200) as f32 + 0.5),
            Render { scale: 0.125, ..Render::new("green.png") },
        )
    };
    edit(&mut runner, |cx| cx.world.spawn_batch((0..40_000).map(dot)).count());
    assert!(runner.picture(uvec2(200, 200)).unwrap().pixels().iter().all(|&pixel| pixel == Color::GREEN));
}

#[test]
#[ignore = "needs GL"]
fn frame_anchor_flip_and_tint_show_as_described() {
    let corner = png(2, 2, |x, y| if (x, y) == (0, 0) { Color::WHITE } else { Color::TRANSPARENT });
    let mut runner =
        App::new("Test").files(Files::in_memory([("corner.png", corner)])).pixel_screen(8, 8).start(Stage, 0).unwrap();
    let plain = Render { anchor: Vec2::ONE, ..Render::new("corner.png") };
    for render in [
        plain,
        Render { flip_x: true, tint: Color::RED, ..plain },
        Render { flip_y: true, tint: Color::BLUE.faded(0.5), ..plain },
    ] {
        spawn(&mut runner, (Position::new(4.0, 4.0), render));
    }
    let picture = runner.picture(uvec2(8, 8)).unwrap();
    let lit = picture.points().filter(|&point| picture[point] != Color::BLACK);
    let lit: Vec<_> = lit.map(|(x, y)| (x, y, picture[(x, y)].to_array())).collect();
    assert_eq!(lit, [(2, 2, [255; 4]), (5, 2, [255, 0, 0, 255]), (2, 5, [0, 0, 128, 255])]);
}

#[test]
#[ignore = "needs GL"]
fn a_pixel_screen_scales_by_whole_numbers_between_bars() {
    let checks = png(16, 8, |x, y| if (x + y) % 2 == 0 { Color::WHITE } else { Color::RED });
    let app = App::new("Test").files(Files::in_memory([("checks.png", checks)]));
    let mut runner = app.clone().pixel_screen(16, 8).start(Stage, 0).unwrap();
    spawn(&mut runner, (Position::new(8.04, 3.97), Render::new("checks.png")));
    let picture = runner.picture(uvec2(60, 50)).unwrap();
    for (x, y) in picture.points() {
        let inside = (6..54).contains(&x) && (13..37).contains(&y);
        let expected = if !inside {
            Color::BLACK
        } else if ((x - 6) / 3 + (y - 13) / 3) % 2 == 0 {
            Color::WHITE
        } else {
            Color::RED
        };
        assert_eq!(picture[(x, y)], expected, "at {x}, {y}");
    }
    drop(runner);
    let mut runner = app.screen(16, 8).start(Stage, 0).unwrap();
    spawn(&mut runner, (Position::new(8.0, 4.0), Render { scale: 9.0, ..Render::new("checks.png") }));
    let picture = runner.picture(uvec2(60, 50)).unwrap();
    assert_eq!([(0, 9), (0, 10), (59, 39), (59, 40)].map(|(x, y)| picture[(x, y)].r), [0, 255, 255, 0]);
}

#[test]
#[ignore = "needs GL"]
fn drawing_blends_the_last_two_ticks_and_snaps_after_a_restore() {
    let mut runner = small_stage();
    spawn(&mut runner, (Position::new(4.0, 8.0), Render::new("red.png"), Movable::with_velocity(vec2(480.0, 0.0))));
    runner.draw_complete(uvec2(32, 16));
    let mut gpu = Gpu::offscreen().unwrap();
    let mut left_edge = |runner: &mut Runner| {
        runner.draw(uvec2(32, 16));
        let picture = gpu.capture(&mut runner.painter).unwrap();
        (0..32).find(|&x| picture[(x, 8)] == Color::RED).unwrap()
    };
    runner.advance(1.25 / 60.0);
    assert_eq!(left_edge(&mut runner), 2);
    runner.advance(0.5 / 60.0);
    assert_eq!(left_edge(&mut runner), 6);
    let snapshot = runner.game.snapshot().unwrap();
    runner.game.restore(&snapshot).unwrap();
    assert_eq!(left_edge(&mut runner), 8);
}

#[test]
#[ignore = "needs GL"]
fn shapes_cover_what_they_should() {
    let runner = small_stage();
    let mut painter = Painter::new(Screen { size: uvec2(40, 40), ..Screen::default() });
    let mut canvas = painter.begin(runner.game.assets(), uvec2(40, 40));
    canvas.rect(Rect::new(2.0, 2.0, 4.0, 3.0), Color::RED);
    canvas.outline(Rect::new(10.0, 2.0, 6.0, 6.0), 1.0, Color::GREEN);
    canvas.line(vec2(2.0, 20.0), vec2(22.0, 20.0), 2.0, Color::BLUE);
    canvas.clipped(Rect::new(30.0, 30.0, 2.0, 5.0), |canvas| canvas.circle(vec2(30.0, 30.0), 9.0, Color::WHITE));
    let picture = Gpu::offscreen().unwrap().capture(&mut painter).unwrap();
    let count = |color: Color| picture.pixels().iter().filter(|&&pixel| pixel == color).count();
    assert_eq!([Color::RED, Color::GREEN, Color::BLUE, Color::WHITE].map(count), [12, 20, 40, 10]);
    assert_eq!(
        [(2, 2), (15, 7), (21, 19), (31, 34)].map(|(x, y)| picture[(x, y)]),
        [Color::RED, Color::GREEN, Color::BLUE, Color::WHITE]
    );
}
