//! The pages of the battle's menu.

use serde::{Deserialize, Serialize};
use thornwood_components::grid::Cell;
use thornwood_components::ui::{Extent, Text, Ui, tr};
use thornwood_core::Name;

use crate::{Action, Command, Field, UnitId};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Page {
    Battle,
    Turnwheel,
    Deploy(Cell),
    Unit(UnitId),
    Weapons(UnitId),
    Items(UnitId),
    Item(UnitId, u8),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Choice {
    Open(Page),
    Send(Command),
    Aim(UnitId, Vec<(Cell, Action)>),
    Threats,
    Rewind(usize),
}

/// What a row says, what stands at its right end, and what it does.
type Row = (Text, String, Choice);

impl Page {
    /// Where cancelling leads.
    pub fn parent(self) -> Option<Self> {
        match self {
            Self::Battle | Self::Deploy(_) | Self::Unit(_) => None,
            Self::Turnwheel => Some(Self::Battle),
            Self::Weapons(unit) | Self::Items(unit) => Some(Self::Unit(unit)),
            Self::Item(unit, _) => Some(Self::Items(unit)),
        }
    }

    pub fn unit(self) -> Option<UnitId> {
        match self {
            Self::Battle | Self::Turnwheel | Self::Deploy(_) => None,
            Self::Unit(unit) | Self::Weapons(unit) | Self::Items(unit) | Self::Item(unit, _) => Some(unit),
        }
    }
}

pub(super) fn key(row: usize) -> String {
    format!("battle_{row}")
}

/// The string `id`, given a name from data as `$name`, and as `$title` with a capital and spaces.
pub(crate) fn name_text(id: &str, name: &str) -> Text {
    let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    let title: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    tr(id).with("name", name).with("title", title)
}

pub(super) fn verb(action: Action) -> &'static str {
    match action {
        Action::Attack(..) => "attack",
        Action::Skill(..) => "skill",
        Action::Item(..) => "item",
        Action::Push(_) => "push",
        Action::Talk(_) => "talk",
        Action::Seize => "seize",
        Action::Wait => "wait",
    }
}

pub(super) fn build(rows: Vec<Row>, on_left: bool) -> (Ui, Vec<Choice>) {
    let is_wide = rows.iter().any(|row| matches!(row.2, Choice::Rewind(_)));
    let button = |(row, (text, detail, choice)): (usize, Row)| (Ui::button(&key(row), text).detail(detail), choice);
    let (buttons, choices): (Vec<_>, Vec<_>) = rows.into_iter().enumerate().map(button).unzip();
    let scrolls = buttons.len() > 8;
    let panel = Ui::panel(buttons).gap(4.0).padding(12.0, 12.0).width(Extent::Em(if is_wide { 18.0 } else { 11.25 }));
    let panel = if scrolls { panel.height(Extent::Em(18.0)).scroll() } else { panel };
    (panel.anchor(if on_left { 0.06 } else { 0.94 }, 0.5), choices)
}

pub(super) fn rows(page: Page, field: &Field, moments: &[(usize, String)], uses: Option<u32>) -> Vec<Row> {
    let plain = |id: &str, choice| (tr(id), String::new(), choice);
    let allowed = |row: &Row| !matches!(row.2, Choice::Send(command) if field.check(command).is_err());
    let mut rows = match page {
        Page::Battle => {
            let mut rows = vec![
                plain("battle-begin", Choice::Send(Command::Begin)),
                plain("battle-end-turn", Choice::Send(Command::EndTurn)),
                plain("battle-threats", Choice::Threats),
            ];
            if moments.len() > 1 && uses != Some(0) {
                let left = uses.map(|uses| uses.to_string()).unwrap_or_default();
                rows.push((tr("battle-turnwheel"), left, Choice::Open(Page::Turnwheel)));
            }
            rows
        }
        Page::Turnwheel => {
            let row = |(decisions, (_, label)): (usize, &(usize, String))| {
                let mut words = label.splitn(3, ' ');
                let (round, what, who) = (words.next()?, words.next()?, words.next()?);
                let text = name_text("battle-moment", who).with("what", what).with("round", round);
                let text = if round == "0" { tr("battle-deploy") } else { text };
                Some((text, String::new(), Choice::Rewind(decisions)))
            };
            moments.iter().enumerate().skip(1).filter_map(row).collect()
        }
        Page::Deploy(cell) => {
            let placed = field.units().filter(|piece| piece.cell() != cell).map(|piece| piece.name);
            let row = |name: Name| {
                (name_text("battle-name", &name), String::new(), Choice::Send(Command::Deploy(name, cell)))
            };
            let names = field.benched().into_iter().chain(placed).map(row);
            names.chain([plain("battle-begin", Choice::Send(Command::Begin))]).collect()
        }
        Page::Unit(unit) | Page::Weapons(unit) | Page::Items(unit) | Page::Item(unit, _) => {
            unit_rows(page, field, unit)
        }
    };
    rows.retain(allowed);
    rows
}

fn unit_rows(page: Page, field: &Field, unit: UnitId) -> Vec<Row> {
    let (piece, actions) = (&field[unit], field.actions(unit));
    let plain = |id: &str, choice| (tr(id), String::new(), choice);
    let cell_of = |action: Action| match action {
        Action::Attack(other, _) | Action::Push(other) | Action::Talk(other) => field[other].cell(),
        Action::Skill(_, cell) | Action::Item(_, cell) => cell,
        Action::Seize | Action::Wait => piece.cell(),
    };
    let aim = |wanted: &dyn Fn(Action) -> bool| {
        let aims: Vec<_> =
            actions.iter().filter(|&&action| wanted(action)).map(|&action| (cell_of(action), action)).collect();
        (!aims.is_empty()).then_some(Choice::Aim(unit, aims))
    };
    let item = |slot: usize, choice| {
        let carried = piece.unit.items[slot];
        let left = field.item(unit, slot).and_then(|item| item.uses).map(|uses| uses.saturating_sub(carried.used));
        (name_text("battle-name", &carried.item), left.map_or("–".into(), |left| left.to_string()), choice)
    };
    let with_weapon =
        |slot: usize| aim(&|action| matches!(action, Action::Attack(_, Some(used)) if usize::from(used) == slot));
    let uses = |slot: u8| {
        let used = aim(&|action| matches!(action, Action::Item(used, _) if used == slot));
        let mut rows: Vec<Row> = used.map(|choice| plain("battle-use", choice)).into_iter().collect();
        rows.push(plain("battle-equip", Choice::Send(Command::Equip(unit, slot))));
        let neighbours = field.grid().neighbors(piece.cell()).filter_map(|cell| field.at(cell));
        rows.extend(neighbours.map(|other| {
            (
                name_text("battle-give", &field[other].name),
                String::new(),
                Choice::Send(Command::Give(unit, slot, other)),
            )
        }));
        rows.retain(|row| !matches!(row.2, Choice::Send(command) if field.check(command).is_err()));
        rows
    };
    let usable = || (0..piece.unit.items.len()).filter(|&slot| !uses(slot as u8).is_empty());
    match page {
        Page::Weapons(_) => field.weapons(unit).filter_map(|slot| Some(item(slot, with_weapon(slot)?))).collect(),
        Page::Items(_) => usable().map(|slot| item(slot, Choice::Open(Page::Item(unit, slot as u8)))).collect(),
        Page::Item(_, slot) => uses(slot),
        _ => {
            let by_verb =
                |name: &str| aim(&|action| verb(action) == name).map(|choice| plain(&format!("battle-{name}"), choice));
            let mut rows = vec![plain("battle-seize", Choice::Send(Command::Act(unit, Action::Seize)))];
            rows.extend(by_verb("talk"));
            let has_choice = field.weapons(unit).filter_map(with_weapon).nth(1).is_some();
            rows.extend(if has_choice {
                Some(plain("battle-attack", Choice::Open(Page::Weapons(unit))))
            } else {
                by_verb("attack")
            });
            for &skill in &piece.unit.skills {
                let choice = aim(&|action| matches!(action, Action::Skill(used, _) if used == skill));
                rows.extend(choice.map(|choice| (name_text("battle-name", &skill), String::new(), choice)));
            }
            rows.extend(usable().next().map(|_| plain("battle-item", Choice::Open(Page::Items(unit)))));
            rows.extend(by_verb("push"));
            rows.push(plain("battle-wait", Choice::Send(Command::Act(unit, Action::Wait))));
            rows
        }
    }
}
