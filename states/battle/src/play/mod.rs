//! A person's hand on the battle: the cursor, the selection and the menus, which end in commands.

mod menu;

use serde::{Deserialize, Serialize};
use thornwood_components::grid::Cell;
use thornwood_components::ui::UiExt;
use thornwood_components::{CameraExt, TerrainExt};
use thornwood_core::data::from_ron;
use thornwood_core::ecs::{Cx, Senses, View};
use thornwood_core::input::{DeviceEvent, Input, Intent, Value};
use thornwood_core::{Name, Place, Result};
use thornwood_stack::{Next, RewindExt};

pub(crate) use self::menu::name_text;
use self::menu::{Choice, Page};
use crate::playback::keep_in_view;
use crate::{Action, Command, Event, Field, Piece, UnitId};

pub(crate) const COMMAND: &str = "battle_command";
pub(crate) const REWIND: &str = "battle_rewind";
const CURSOR: [&str; 2] = ["battle_x", "battle_y"];
const MENU: &str = "battle_menu";
/// What the labels of a battle's rewind marks begin with.
const MARK: &str = "battle ";
/// A held direction repeats after the first number of ticks, and then every so many.
const REPEAT: (u32, u32) = (14, 4);

/// What rewinding must not take back: the kept value `turnwheel`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Turnwheel {
    uses: Option<u32>,
    /// Where to put the cursor after an undo.
    pub cursor: Option<Cell>,
}

impl Turnwheel {
    pub fn with_uses(uses: Option<u32>) -> Self {
        Self { uses, cursor: None }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Mode {
    #[default]
    Browse,
    /// Choosing where a unit goes.
    Moving(UnitId),
    Menu(Page, Vec<Choice>),
    /// Choosing among the targets of an action.
    Aiming(UnitId, Vec<(Cell, Action)>, usize),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Hand {
    pub cursor: Cell,
    pub mode: Mode,
    /// The side whose knowledge is shown: the last that a person played.
    pub viewer: usize,
    pub shows_threats: bool,
    pub is_waiting: bool,
    pub is_skipping: bool,
    /// The unit whose menu opens once its move has been shown.
    busy: Option<UnitId>,
    /// Where the last command moved a unit from, if that can be taken back.
    undo: Option<Cell>,
    /// Whether nothing has happened since the last mark, but for a move that can be undone.
    is_marked: bool,
    /// The string and the unit's name that the next mark is called by.
    deed: Option<(Name, Name)>,
    /// How many marks this battle has made.
    marks: usize,
    held: u32,
}

impl Hand {
    /// Turns the mouse into a cell.
    pub fn sense(&self, view: &View, senses: &mut Senses) {
        let moved = senses.devices.iter().any(|event| matches!(event, DeviceEvent::Moved(_)));
        if let (true, Ok(grid)) = (self.is_waiting && (moved || senses.input.pressed("click")), view.grid()) {
            let cell = grid.cell_at(senses.input.pointer.world);
            CURSOR.into_iter().zip([cell.x, cell.y]).for_each(|(key, at)| senses.input.intend(Intent::set(key, at)));
        }
    }

    /// Stops taking orders while something else goes on.
    pub fn pause(&mut self, cx: &mut Cx) {
        if std::mem::take(&mut self.is_waiting) {
            self.switch(cx, Mode::Browse);
        }
    }

    /// The battle has changed without a person's doing.
    pub fn note_automatic(&mut self) {
        (self.is_marked, self.undo) = (false, None);
    }

    /// One tick of a person's turn.
    pub fn play(&mut self, cx: &mut Cx, input: &Input, side: usize) -> Result<Next> {
        let mut field = Field::change(cx, |field| field.clone())?;
        if !self.is_waiting {
            return self.wake(cx, &mut field, side).map(|()| Next::stay());
        }
        if let Some(text) = input.value(COMMAND).and_then(Value::as_text) {
            let command = from_ron(text, &Place::default()).ok().filter(|sent| !matches!(sent, Command::March(..)));
            return command.map_or(Ok(()), |command| self.send(cx, command)).map(|()| Next::stay());
        } else if let Some(decisions) = input.value(REWIND).and_then(Value::as_index) {
            return self.rewind(cx, &field, decisions);
        }
        self.shows_threats ^= input.pressed("threats");
        let confirms = input.pressed("confirm") || input.pressed("click");
        let cancels = input.pressed("cancel") || input.pressed("right_click");
        let is_going_back = cancels && self.mode != Mode::Browse;
        if is_going_back || confirms || cx.activated_key().is_some() {
            let seats = 0..cx.input.seat_count();
            for seat in seats.filter(|&seat| self.side_shown_to(Some(seat), field.scenario()) == side) {
                field.book().play(cx, if is_going_back { "cancel" } else { "select" }, seat);
            }
        }
        if !matches!(self.mode, Mode::Menu(..)) {
            self.point(input, &field);
        }
        keep_in_view(&mut *cx.camera()?, field.grid().center(self.cursor));
        let under = field.seen_at(side, self.cursor).filter(|&unit| field.ready().any(|piece| piece.id() == unit));
        match self.mode.clone() {
            Mode::Menu(page, choices) => match (0..choices.len()).find(|&row| input.activated(&menu::key(row))) {
                Some(row) => return self.choose(cx, &field, choices[row].clone()),
                None if cancels => match page {
                    Page::Unit(_) if self.undo.is_some() => return self.rewind(cx, &field, 0),
                    _ => self.open(cx, &field, page.parent())?,
                },
                None => {}
            },
            Mode::Browse if confirms => match under {
                Some(unit) if field[unit].standing().moved => self.open(cx, &field, Some(Page::Unit(unit)))?,
                Some(unit) => self.mode = Mode::Moving(unit),
                None if field.is_deploying() && field.scenario().plan.deploy.contains(&self.cursor) => {
                    self.open(cx, &field, Some(Page::Deploy(self.cursor)))?;
                }
                None => self.open(cx, &field, Some(Page::Battle))?,
            },
            Mode::Moving(unit) if confirms && under == Some(unit) => self.open(cx, &field, Some(Page::Unit(unit)))?,
            Mode::Moving(unit) if confirms => self.send(cx, Command::Move(unit, self.cursor))?,
            Mode::Moving(_) if cancels => self.mode = Mode::Browse,
            // A click must land on the target that is shown.
            Mode::Aiming(unit, aims, index) if confirms => {
                let missed = input.pressed("click") && pointed(input) != Some(self.cursor);
                if let Some(&(_, action)) = aims.get(index).filter(|_| !missed) {
                    self.send(cx, Command::Act(unit, action))?;
                }
            }
            Mode::Aiming(unit, ..) if cancels => self.open(cx, &field, Some(Page::Unit(unit)))?,
            _ => {}
        }
        Ok(Next::stay())
    }

    /// Takes orders again, and marks the moment.
    fn wake(&mut self, cx: &mut Cx, field: &mut Field, side: usize) -> Result<()> {
        let changes_hands = self.viewer != side;
        (self.is_waiting, self.is_skipping, self.viewer) = (true, false, side);
        if !std::mem::replace(&mut self.is_marked, true) {
            let (what, who) =
                self.deed.take().unwrap_or((Name::new("turn"), field.scenario().plan.sides[side].faction));
            cx.mark(&format!("{MARK}{} {what} {who}", field.round()));
            self.marks += 1;
            if what == "turn" {
                self.cursor = field.ready().next().map_or(self.cursor, Piece::cell);
            }
        }
        // A glide would begin where the last player was looking.
        if changes_hands && field.fog(side).is_some() {
            cx.camera()?.look_at(field.grid().center(self.cursor));
        }
        let busy = self.busy.take().filter(|&unit| field.ready().any(|piece| piece.id() == unit));
        self.open(cx, field, busy.map(Page::Unit))
    }

    /// Moves the cursor by the mouse, the directions, or to the next unit or target.
    fn point(&mut self, input: &Input, field: &Field) {
        let way = input.direction();
        let is_fresh = ["up", "down", "left", "right"].iter().any(|action| input.pressed(action));
        self.held = if is_fresh || way.length_squared() == 0.0 { 0 } else { self.held.saturating_add(1) };
        let steps = is_fresh || self.held >= REPEAT.0 && self.held.is_multiple_of(REPEAT.1);
        let tab = isize::from(input.pressed("next_tab")) - isize::from(input.pressed("previous_tab"));
        let cycled =
            |index: usize, by: isize, count: usize| (index as isize + by).rem_euclid(count.max(1) as isize) as usize;
        if let Mode::Aiming(_, aims, index) = &mut self.mode {
            let by = tab + if steps { (way.x + way.y * 2.0).signum() as isize } else { 0 };
            let hovered = aims.iter().position(|aim| Some(aim.0) == pointed(input));
            *index = hovered.unwrap_or(cycled(*index, by, aims.len()));
            self.cursor = aims.get(*index).map_or(self.cursor, |aim| aim.0);
            return;
        }
        let mut to = pointed(input).unwrap_or(self.cursor);
        if steps {
            to = to.offset(way.x.round() as i32, way.y.round() as i32);
        }
        if tab != 0 && self.mode == Mode::Browse {
            let cells: Vec<Cell> = field.ready().map(Piece::cell).collect();
            let next = cells.iter().position(|&cell| cell == to).map_or(0, |at| cycled(at, tab, cells.len()));
            to = cells.get(next).copied().unwrap_or(to);
        }
        if field.scenario().map.bounds().contains(to) {
            self.cursor = to;
        }
    }

    fn switch(&mut self, cx: &mut Cx, mode: Mode) {
        if matches!(std::mem::replace(&mut self.mode, mode), Mode::Menu(..)) {
            cx.dismiss(MENU);
        }
    }

    fn open(&mut self, cx: &mut Cx, field: &Field, page: Option<Page>) -> Result<()> {
        self.switch(cx, Mode::Browse);
        let Some(page) = page.filter(|page| page.unit().is_none_or(|unit| field.unit(unit).is_some())) else {
            return Ok(());
        };
        self.cursor = page.unit().map_or(self.cursor, |unit| field[unit].cell());
        let rows = menu::rows(page, field, &self.moments(cx, field)?, cx.kept.get::<Turnwheel>()?.uses);
        let on_left = field.grid().center(self.cursor).x > cx.camera()?.center().x;
        let (ui, choices) = menu::build(rows, on_left);
        cx.show(MENU, ui)?;
        self.mode = Mode::Menu(page, choices);
        cx.focus(menu::key(0).as_str())
    }

    fn choose(&mut self, cx: &mut Cx, field: &Field, choice: Choice) -> Result<Next> {
        match choice {
            Choice::Open(page) => self.open(cx, field, Some(page))?,
            Choice::Send(command) => self.send(cx, command)?,
            Choice::Aim(unit, aims) => {
                self.cursor = aims.first().map_or(self.cursor, |aim| aim.0);
                self.switch(cx, Mode::Aiming(unit, aims, 0));
            }
            Choice::Threats => {
                self.shows_threats ^= true;
                self.switch(cx, Mode::Browse);
            }
            Choice::Rewind(decisions) => return self.rewind(cx, field, decisions),
        }
        Ok(Next::stay())
    }

    /// Gives an order. One that is refused is ignored.
    fn send(&mut self, cx: &mut Cx, command: Command) -> Result<()> {
        let (unit, what) = match command {
            Command::Move(unit, _) => (Some(unit), "move"),
            Command::Act(unit, action) => (Some(unit), menu::verb(action)),
            Command::Equip(unit, _) | Command::Give(unit, ..) => (Some(unit), "item"),
            _ => (None, "turn"),
        };
        let told = cx.events.read::<Event>().len();
        let outcome = Field::change(cx, |field| {
            let actor = unit.and_then(|unit| field.unit(unit)).map(|piece| (piece.name, piece.cell()));
            let fog = field.fog(field.side()).cloned();
            field.command(command).map(|()| (actor, field.is_halted() || field.fog(field.side()) != fog.as_ref()))
        })?;
        let Ok((actor, has_learned)) = outcome else { return Ok(()) };
        let only_walked = cx.events.read::<Event>()[told..].iter().all(|event| matches!(event, Event::Moved(..)));
        // A move that showed the player something new stands, short of the turnwheel.
        let is_harmless = matches!(command, Command::Move(..)) && only_walked && !has_learned;
        self.undo = actor.map(|(_, from)| from).filter(|_| is_harmless && self.undo.is_none());
        self.is_marked = self.undo.is_some();
        self.deed = actor.map(|(name, _)| (Name::new(what), name)).filter(|_| !self.is_marked);
        self.busy = unit;
        self.pause(cx);
        Ok(())
    }

    /// This battle's marks, newest first, each with its place among all marks. None if a peer would be rewound too.
    fn moments(&self, cx: &Cx, field: &Field) -> Result<Vec<(usize, String)>> {
        let seats = field.scenario().plan.sides.iter().filter(|side| matches!(side.player, crate::Player::Seat(_)));
        let marks = cx.marks()?;
        let own =
            marks.back().enumerate().filter_map(|(back, mark)| Some((back, mark.label().strip_prefix(MARK)?.into())));
        Ok(own.take(if seats.count() > 1 { 1 } else { self.marks }).collect())
    }

    fn rewind(&mut self, cx: &mut Cx, field: &Field, decisions: usize) -> Result<Next> {
        let Some(&(back, _)) = self.moments(cx, field)?.get(decisions) else { return Ok(Next::stay()) };
        {
            let mut wheel = cx.kept.get_mut::<Turnwheel>()?;
            match (decisions, &mut wheel.uses) {
                (0, _) => wheel.cursor = self.undo,
                (_, Some(0)) => return Ok(Next::stay()),
                (_, Some(uses)) => *uses -= 1,
                (_, None) => {}
            }
        }
        // The battle counts its own uses, so the game's charges are paid back beforehand.
        let charges = cx.marks()?.charges;
        cx.set_rewind_charges(charges.map(|charges| charges.saturating_add(1)))?;
        Ok(Next::rewind(back))
    }
}

/// The cell that the mouse moved to or clicked in this tick.
fn pointed(input: &Input) -> Option<Cell> {
    let [x, y] = CURSOR.map(|key| input.value(key).and_then(Value::as_number));
    let within = |at: f64| at.clamp(-1e6, 1e6) as i32;
    Some(Cell::new(within(x?), within(y?)))
}
