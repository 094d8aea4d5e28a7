//! The sums over all the runs of a battle, and their table.

use std::collections::BTreeMap;
use std::fmt;

use thornwood_components::grid::Cell;
use thornwood_core::Name;
use thornwood_stack::playtest::Bout;
use unicode_width::UnicodeWidthStr;

use crate::words::percent;

pub(super) const VERDICTS: [&str; 4] = ["Victory", "Defeat", "Draw", "Unfinished"];
pub(super) const COLUMNS: [&str; 8] = ["Unit", "Side", "Deaths", "Falls in", "Round", "Kills", "Dealt", "Taken"];

#[derive(Default)]
pub(super) struct Tally {
    pub runs: usize,
    /// How many runs ended in each round with each of the [`VERDICTS`].
    pub rounds: BTreeMap<u32, [usize; 4]>,
    /// By whether it is a foe, its side and its name.
    pub units: BTreeMap<(bool, Name, String), Record>,
    /// How many of the first side's units and allies, and how many foes, fell on each cell, by its row and column.
    pub deaths: BTreeMap<(i32, i32), [usize; 2]>,
}

#[derive(Default)]
pub(super) struct Record {
    /// Where it began. Of a reinforcement's cells, the first.
    pub start: Option<Cell>,
    pub deaths: usize,
    /// The sum of the rounds in which it fell.
    rounds: u64,
    kills: u64,
    dealt: u64,
    taken: u64,
}

impl Tally {
    pub fn add(&mut self, bout: Bout) {
        self.runs += 1;
        let verdict = VERDICTS.iter().position(|known| bout.verdict == *known).unwrap_or(VERDICTS.len() - 1);
        self.rounds.entry(bout.rounds).or_default()[verdict] += 1;
        for fate in bout.fates {
            let record = self.units.entry((!fate.is_ours, fate.side, fate.name)).or_default();
            record.start = record.start.into_iter().chain([fate.start]).min_by_key(|cell| (cell.y, cell.x));
            record.kills += u64::from(fate.kills);
            record.dealt += u64::from(fate.dealt);
            record.taken += u64::from(fate.taken);
            if let Some((round, cell)) = fate.death {
                (record.deaths, record.rounds) = (record.deaths + 1, record.rounds + u64::from(round));
                self.deaths.entry((cell.y, cell.x)).or_default()[usize::from(!fate.is_ours)] += 1;
            }
        }
    }

    pub fn times(&self, verdict: &str) -> usize {
        let index = VERDICTS.iter().position(|known| *known == verdict);
        index.map_or(0, |index| self.rounds.values().map(|verdicts| verdicts[index]).sum())
    }

    pub fn share_of(&self, verdict: &str) -> f64 {
        percent(self.times(verdict), self.runs)
    }

    /// The range that holds the true win rate with 95% confidence, in percent: Wilson's score interval.
    pub fn win_range(&self) -> (f64, f64) {
        let (runs, rate, z) = (self.runs as f64, self.share_of("Victory") / 100.0, 1.96_f64);
        let (middle, spread) =
            (rate + z * z / (2.0 * runs), z * (rate * (1.0 - rate) / runs + z * z / (4.0 * runs * runs)).sqrt());
        let scale = 100.0 / (1.0 + z * z / runs);
        (((middle - spread) * scale).max(0.0), ((middle + spread) * scale).min(100.0))
    }

    /// The fewest, the median and the most rounds that a run took, and the mean.
    pub fn length(&self) -> ([u32; 3], f64) {
        let all: Vec<u32> =
            self.rounds.iter().flat_map(|(&round, runs)| std::iter::repeat_n(round, runs.iter().sum())).collect();
        let mean = all.iter().map(|&round| f64::from(round)).sum::<f64>() / all.len() as f64;
        ([0, all.len() / 2, all.len().saturating_sub(1)].map(|index| all.get(index).copied().unwrap_or(0)), mean)
    }

    /// A row for each unit, under the [`COLUMNS`].
    pub fn rows(&self) -> impl Iterator<Item = [String; 8]> {
        self.units.iter().map(|((_, side, name), record)| {
            let each = |sum: u64| format!("{:.1}", sum as f64 / self.runs as f64);
            let round = if record.deaths == 0 {
                "-".into()
            } else {
                format!("{:.1}", record.rounds as f64 / record.deaths as f64)
            };
            let (deaths, share) = (record.deaths.to_string(), format!("{:.1}%", percent(record.deaths, self.runs)));
            [
                name.clone(),
                side.to_string(),
                deaths,
                share,
                round,
                each(record.kills),
                each(record.dealt),
                each(record.taken),
            ]
        })
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ((low, high), ([fewest, median, most], mean)) = (self.win_range(), self.length());
        writeln!(f, "Win rate  {:.1}% ({low:.1}% to {high:.1}%, with 95% confidence)", self.share_of("Victory"))?;
        let verdicts =
            VERDICTS.iter().filter(|verdict| self.times(verdict) > 0).map(|it| format!("{it} {}", self.times(it)));
        writeln!(f, "Results   {}", Vec::from_iter(verdicts).join(", "))?;
        writeln!(f, "Turns     {mean:.1} on average; fewest {fewest}, median {median}, most {most}\n")?;
        let rows: Vec<[String; 8]> = [COLUMNS.map(String::from)].into_iter().chain(self.rows()).collect();
        let widths: [usize; 8] =
            std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
        for row in &rows {
            let cell = |(column, text): (usize, &String)| {
                let gap = " ".repeat(widths[column] - text.width());
                if column < 2 { format!("{text}{gap}") } else { format!("{gap}{text}") }
            };
            writeln!(f, "{}", row.iter().enumerate().map(cell).collect::<Vec<_>>().join("  "))?;
        }
        writeln!(f, "\nRound is when it falls, on average. Kills, and the damage dealt and taken, are for one run.")
    }
}
