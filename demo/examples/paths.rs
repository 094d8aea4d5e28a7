//! The grid's searches with no battle: where the hero can go for six points, and the way to the mouse.

use thornwood::grid::{MoveRange, Passage, Search};
use thornwood::prelude::*;

#[derive(Clone, Default, Serialize, Deserialize)]
struct Survey {
    range: Vec<Cell>,
    path: Vec<Cell>,
}

impl State for Survey {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        cx.spawn_map("battle/ford.tmx")?;
        let hero = cx.spawn_at("hero", Cell::new(6, 7))?;
        cx.follow(hero)
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        let terrain = cx.terrain()?;
        let (grid, costs) = (&terrain.grid, terrain.costs.as_ref().ok_or(Error::new("the map gives no costs"))?);
        let from = grid.cell_at(**cx.world.named::<Position>("hero")?);
        // A search keeps its buffers, so it belongs in the scratch and not in the saved state.
        let (search, range) = cx.scratch.get::<(Search, MoveRange)>();
        search.range(grid, costs, from, 6, |_| Passage::Open, range);
        search.path(grid, costs, from, grid.cell_at(cx.input.pointer.world), |_| false, &mut self.path);
        self.range = range.cells().collect();
        Ok(Next::stay())
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let grid = view.grid().unwrap_or_default();
        canvas.in_world(view, |canvas| {
            canvas.draw_map_below(view);
            for &cell in &self.range {
                canvas.rect(Rect::around(grid.center(cell), grid.cell_size() - 1.0), Color::hex(0x3d8bff).faded(0.45));
            }
            self.path.iter().for_each(|&cell| canvas.circle(grid.center(cell), 2.5, Color::hex(0xffd75e)));
            canvas.draw_entities(view);
            canvas.draw_map_above(view);
        });
    }
}

fn main() -> ExitCode {
    App::new("Paths").pixel_screen(320, 180).run(Survey::default())
}
