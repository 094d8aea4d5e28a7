//! Reads Nathan Sturtevant's Moving AI path-finding problems (<https://movingai.com/benchmarks>).
//! The benchmark in `tests/peers/grid` shares this file.

use std::fs;
use std::path::Path;

use thornwood_components::grid::{Bounds, Cell, CellMap};

/// A map with eight ways, and the problems set on it.
pub struct Scenario {
    pub name: String,
    pub costs: CellMap<u8>,
    /// The start, the goal and the optimal length.
    pub problems: Vec<(Cell, Cell, f64)>,
}

/// Every scenario in the corpus, by name.
pub fn read_all(corpus: &Path) -> Vec<Scenario> {
    let list = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = list(&corpus.join("movingai")).filter(|path| path.is_dir()).flat_map(|folder| list(&folder));
    let mut all: Vec<_> = files.filter(|file| file.extension() == Some("map".as_ref())).map(|map| read(&map)).collect();
    all.sort_by(|a, b| a.name.cmp(&b.name));
    all
}

fn read(map: &Path) -> Scenario {
    let text = fs::read_to_string(map).unwrap();
    let rows: Vec<&str> = text.lines().skip(4).collect();
    let bounds = Bounds::new(Cell::default(), rows[0].len() as u32, rows.len() as u32);
    let costs = rows.concat().chars().map(|sign| u8::from(".GS".contains(sign))).collect();
    let problem = |line: &str| {
        let numbers: Vec<f64> = line.split_whitespace().skip(4).map(|field| field.parse().unwrap()).collect();
        let [x, y, to_x, to_y, length] = numbers[..] else { return None };
        Some((Cell::new(x as i32, y as i32), Cell::new(to_x as i32, to_y as i32), length))
    };
    Scenario {
        name: map.file_stem().unwrap().to_string_lossy().into_owned(),
        costs: CellMap::from_values(bounds, costs).unwrap(),
        problems: fs::read_to_string(map.with_extension("map.scen")).unwrap().lines().filter_map(problem).collect(),
    }
}
