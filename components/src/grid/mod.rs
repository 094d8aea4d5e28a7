//! Grids and what is worked out on them: paths, movement ranges, areas and sight.
//!
//! A [`Grid`] says where cells lie and which touch; it has no edges. A [`CellMap`] holds a value for each cell of
//! a map. Nothing here knows of entities: closures say which cells they block.

mod area;
mod cell;
mod cell_map;
mod cost;
mod fog;
mod frontier;
mod layout;
mod path;
mod queue;
mod range;
mod search;
mod sight;
mod topology;

pub use area::Area;
pub use cell::{Bounds, Cell};
pub use cell_map::{CellMap, MAX_CELLS, MapSizeError};
pub use cost::Cost;
pub use fog::Fog;
pub use layout::{Grid, Stagger, StaggerAxis, StaggerIndex};
pub use range::{MoveRange, Passage};
pub use search::Search;
pub use sight::MAX_SIGHT;
