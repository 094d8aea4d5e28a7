//! Published problems with known optimal lengths.

use std::f64::consts::SQRT_2;
use std::path::PathBuf;

use thornwood_components::grid::Search;

use super::*;

#[test]
#[ignore = "needs THORNWOOD_CORPUS"]
fn every_problem_comes_out_at_its_optimal_length() {
    let corpus = PathBuf::from(std::env::var_os("THORNWOOD_CORPUS").expect("set THORNWOOD_CORPUS"));
    let all = scenarios::read_all(&corpus);
    assert_eq!(all.iter().map(|scenario| scenario.problems.len()).sum::<usize>(), 20_467);
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        for thread in 0..threads {
            let all = &all;
            scope.spawn(move || all.iter().for_each(|scenario| solve(scenario, thread, threads)));
        }
    });
}

fn solve(scenario: &scenarios::Scenario, first: usize, stride: usize) {
    let (grid, mut search, mut path) = (Grid::default().with_diagonals(true), Search::default(), Vec::new());
    for &(from, to, optimal) in scenario.problems.iter().skip(first).step_by(stride) {
        search.path(&grid, &scenario.costs, from, to, |_| false, &mut path);
        let (mut at, mut length) = (from, 0.0);
        for &cell in &path {
            let crossed = [cell, Cell::new(at.x, cell.y), Cell::new(cell.x, at.y)];
            assert!(grid.distance(at, cell) == 1 && crossed.iter().all(|&cell| scenario.costs.get(cell) == Some(&1)));
            length += if at.x == cell.x || at.y == cell.y { 1.0 } else { SQRT_2 };
            at = cell;
        }
        // Some files give only six digits.
        let matches = at == to && (length - optimal).abs() <= 5e-6 * optimal;
        assert!(matches, "{}: {from} to {to} is {optimal}, not {length}", scenario.name);
    }
}
