//! A battle's runs as one page, with no script and nothing to fetch. All the game's text goes through `encode_safe`.

use glam::Vec2;
use html_escape::encode_safe;
use thornwood_core::Rect;
use thornwood_stack::playtest::{Patch, Trial};

use super::tally::{COLUMNS, Tally, VERDICTS};
use crate::words::{count, percent};

/// The colour of each of the [`VERDICTS`]. The first two are also those of the two sides.
const COLOURS: [&str; 4] = ["var(--ours)", "var(--foes)", "var(--draw)", "var(--open)"];
const CHART: Vec2 = Vec2::new(480.0, 260.0);

pub(super) fn write(title: &str, trial: &Trial, tally: &Tally, army: &str) -> String {
    let (heading, army) = (format!("{title}: {}", trial.name), encode_safe(army));
    let (heading, style, runs) = (encode_safe(&heading), include_str!("page.css"), count(tally.runs, "run"));
    let sections = [
        figures(tally),
        turns(tally),
        deaths(tally),
        heat_map(trial, tally, 0),
        heat_map(trial, tally, 1),
        table(tally),
    ];
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
         <title>{heading}</title>\n<style>\n{style}</style>\n<h1>{heading}</h1>\n\
         <p>{runs}, with the AI on every side. {army}</p>\n<main>\n{}\n</main>\n</html>\n",
        sections.join("\n")
    )
}

fn key(colour: &str, label: &str) -> String {
    format!("<span class=\"key\" style=\"--of: {colour}\">{label}</span> ")
}

fn figures(tally: &Tally) -> String {
    let ((low, high), ([fewest, _, most], mean)) = (tally.win_range(), tally.length());
    let lost = tally.deaths.values().map(|deaths| deaths[0]).sum::<usize>() as f64 / tally.runs as f64;
    format!(
        "<section class=\"wide figures\">\
         <p><b>{:.1}%</b>won: {low:.1}% to {high:.1}%, with 95% confidence</p>\
         <p><b>{mean:.1}</b>turns on average, from {fewest} to {most}</p>\
         <p><b>{lost:.1}</b>of your units and allies fall in a run</p></section>",
        tally.share_of("Victory")
    )
}

/// How many runs ended in each turn, stacked by their result.
fn turns(tally: &Tally) -> String {
    let ([first, _, last], _) = tally.length();
    let tallest = tally.rounds.values().map(|runs| runs.iter().sum::<usize>()).max().unwrap_or(1);
    // The grid's step is the least of 1, 2, 5, 10, 20 and so on that takes at most five lines.
    let steps = (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    let step = steps.into_iter().find(|step| tallest.div_ceil(*step) <= 5).unwrap_or(tallest);
    let (plot, top) =
        (Rect { min: Vec2::new(44.0, 10.0), max: CHART - Vec2::new(4.0, 24.0) }, tallest.div_ceil(step) * step);
    let (pitch, y_of) = (plot.size().x / (last - first + 1) as f32, |runs: usize| {
        plot.max.y - plot.size().y * runs as f32 / top as f32
    });
    let mut marks = String::new();
    for runs in (0..=top).step_by(step) {
        let (y, left, right) = (y_of(runs), plot.min.x, plot.max.x);
        marks += &format!("<line x1=\"{left}\" x2=\"{right}\" y1=\"{y:.1}\" y2=\"{y:.1}\"/>");
        marks += &format!("<text x=\"{}\" y=\"{:.1}\" text-anchor=\"end\">{runs}</text>", left - 6.0, y + 4.0);
    }
    for round in first..=last {
        let (middle, width, mut below) =
            (plot.min.x + pitch * ((round - first) as f32 + 0.5), (pitch * 0.75).min(40.0), 0);
        for (index, runs) in tally.rounds.get(&round).into_iter().flatten().enumerate().filter(|(_, runs)| **runs > 0) {
            let (x, y, height) = (middle - width / 2.0, y_of(below + runs), y_of(0) - y_of(*runs));
            marks += &format!("<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" ");
            marks +=
                &format!("fill=\"{}\"><title>Turn {round}: {} {runs}</title></rect>", COLOURS[index], VERDICTS[index]);
            below += runs;
        }
        if (round - first) % (22.0 / pitch).ceil() as u32 == 0 {
            marks += &format!("<text x=\"{middle:.1}\" y=\"{}\" text-anchor=\"middle\">{round}</text>", CHART.y - 6.0);
        }
    }
    let met = VERDICTS.iter().zip(COLOURS).filter(|(verdict, _)| tally.times(verdict) > 0);
    let keys: String =
        met.map(|(verdict, colour)| key(colour, &format!("{verdict} {}", tally.times(verdict)))).collect();
    format!(
        "<section><h2>Runs by the turn in which they ended</h2><p>{keys}</p>\
         <svg role=\"img\" viewBox=\"0 0 {} {}\">{marks}</svg></section>",
        CHART.x, CHART.y
    )
}

fn deaths(tally: &Tally) -> String {
    let mut bars = String::new();
    for ((is_foe, _, name), record) in &tally.units {
        let (name, share, colour) =
            (encode_safe(name), percent(record.deaths, tally.runs), COLOURS[usize::from(*is_foe)]);
        bars += &format!("<span>{name}</span><span><i style=\"width: {share:.1}%; background: {colour}\"></i></span>");
        bars += &format!("<span>{share:.0}%</span>");
    }
    let keys = key(COLOURS[0], "Yours and allies") + &key(COLOURS[1], "Foes");
    format!(
        "<section><h2>The share of runs in which each unit falls</h2><p>{keys}</p><div class=\"bars\">{bars}</div></section>"
    )
}

/// Where the first side's units fall or, for `side` 1, where their foes do.
fn heat_map(trial: &Trial, tally: &Tally, side: usize) -> String {
    let deaths_on = |patch: &Patch| tally.deaths.get(&(patch.cell.y, patch.cell.x)).map_or(0, |deaths| deaths[side]);
    let most = trial.board.iter().map(deaths_on).max().unwrap_or(0);
    let corners = trial.board.iter().flat_map(|patch| &patch.corners);
    let area = corners.map(|&corner| Rect::at(corner, Vec2::ZERO)).reduce(Rect::union).unwrap_or_default();
    let mut marks = String::new();
    for patch in &trial.board {
        let points: String = patch.corners.iter().map(|corner| format!("{},{} ", corner.x, corner.y)).collect();
        let (ground, deaths) = (["wall", "plain", "rough"][usize::from(patch.cost.min(2))], deaths_on(patch));
        let tip = format!(
            "<title>{} {}: {}</title>",
            patch.cell,
            encode_safe(patch.terrain.as_str()),
            count(deaths, "death")
        );
        marks += &format!("<polygon points=\"{points}\" fill=\"var(--{ground})\">{tip}</polygon>");
        if deaths > 0 {
            let heat = 0.12 + 0.88 * (deaths as f32 / most as f32).sqrt();
            marks += &format!(
                "<polygon points=\"{points}\" fill=\"{}\" opacity=\"{heat:.2}\">{tip}</polygon>",
                COLOURS[side]
            );
        }
    }
    for ((.., name), record) in tally.units.iter().filter(|((is_foe, ..), _)| usize::from(*is_foe) == side) {
        let Some(patch) = trial.board.iter().find(|patch| Some(patch.cell) == record.start) else { continue };
        let middle = patch.corners.iter().sum::<Vec2>() / patch.corners.len() as f32;
        let radius = patch.corners.iter().map(|corner| corner.distance(middle)).fold(f32::MAX, f32::min) * 0.35;
        marks += &format!(
            "<circle cx=\"{}\" cy=\"{}\" r=\"{radius:.1}\" stroke-width=\"{:.1}\">",
            middle.x,
            middle.y,
            radius / 4.0
        );
        marks += &format!("<title>{} starts here</title></circle>", encode_safe(name));
    }
    let (who, size) = (["your units and allies", "foes"][side], area.size());
    let heat = if most == 0 { "No deaths".to_owned() } else { format!("Up to {} on a cell", count(most, "death")) };
    let keys = key(COLOURS[side], &heat) + &key("var(--rough)", "Slow") + &key("var(--wall)", "Impassable");
    format!(
        "<section><h2>Heat map: where {who} fall</h2><p>{keys}○ Start</p>\
         <svg class=\"map\" role=\"img\" viewBox=\"{} {} {} {}\">{marks}</svg></section>",
        area.min.x, area.min.y, size.x, size.y
    )
}

fn table(tally: &Tally) -> String {
    let head: String = COLUMNS.iter().map(|column| format!("<th>{column}</th>")).collect();
    let row =
        |row: [String; 8]| format!("<tr>{}</tr>", row.map(|text| format!("<td>{}</td>", encode_safe(&text))).concat());
    format!(
        "<section class=\"wide\"><h2>Units</h2>\
         <p>Round is when it falls, on average. Kills, and the damage dealt and taken, are for one run.</p>\
         <table><tr>{head}</tr>{}</table></section>",
        tally.rows().map(row).collect::<String>()
    )
}
