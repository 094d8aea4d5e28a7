//! The battle as a state of the stack.

use serde::{Deserialize, Serialize};
use thornwood_components::grid::Cell;
use thornwood_components::{CameraExt, SenseWidgets};
use thornwood_core::assets::Handle;
use thornwood_core::audio::Music;
use thornwood_core::data::to_ron;
use thornwood_core::draw::Canvas;
use thornwood_core::ecs::{Cx, Scratch, Senses, View};
use thornwood_core::input::{Controls, Input, Intent, Key, Pad};
use thornwood_core::{Error, Result};
use thornwood_stack::playtest::{Checker, Scout};
use thornwood_stack::{Answer, App, Next, Order, Restored, RewindExt, SaveExt, State, StatesExt};

use crate::audience::Lookout;
use crate::play::{self, Hand, Turnwheel};
use crate::playback::{Pace, Playback, clear_away};
use crate::{Command, Event, Field, Player, Progress, Roster, Scenario, Standing, Unit, Verdict, view};

/// The systems that act in real time. In a battle, commands do their work.
const REAL_TIME: [&str; 6] = ["deaths", "control", "movement", "triggers", "interest", "attacks"];

/// The seconds over which the music changes.
const MUSIC_FADE: f32 = 1.0;

/// Adds battles to an `App`.
pub trait BattleApp {
    /// Registers the state `battle`, the component `unit`, the shared value `roster`, and their strings and controls.
    fn battles(self) -> Self;
}

impl BattleApp for App {
    fn battles(self) -> Self {
        self.state::<Battle>("battle")
            .component::<Unit>("unit")
            .component::<Standing>("standing")
            .shared("roster", Roster::default())
            .local::<Progress>("battle")
            .local::<Playback>("battle_playback")
            .kept("turnwheel", Turnwheel::default())
            .file_check(crate::playtest::check_file)
            .strings("en", include_str!("../strings/en.ftl"))
            .strings("ja", include_str!("../strings/ja.ftl"))
            .strings("zh", include_str!("../strings/zh.ftl"))
            .bind("fast_forward", Key::F)
            .bind("fast_forward", Pad::West)
            .bind("quick_save", Key::F5)
            .bind("quick_load", Key::F9)
            .bind("threats", Key::T)
            .bind("threats", Pad::North)
    }
}

/// A battle. It pops with a [`Verdict`]. From data it is `(plan: "ford.ron")`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Battle {
    plan: Handle<Scenario>,
    /// Whether the roster's units who fall, in this battle and later ones, stay dead. The default leaves it as it is.
    #[serde(default)]
    permadeath: Option<bool>,
    #[serde(default)]
    hand: Hand,
    /// What the plan's music has replaced.
    #[serde(default)]
    music_before: Option<Music>,
}

impl Battle {
    /// The battle described by a [`Plan`](crate::Plan)'s file.
    pub fn new(plan: impl Into<Handle<Scenario>>) -> Self {
        Self { plan: plan.into(), permadeath: None, hand: Hand::default(), music_before: None }
    }

    /// Turns permanent death on or off, for this battle and later ones.
    pub fn permadeath(self, on: bool) -> Self {
        Self { permadeath: Some(on), ..self }
    }

    /// The intent that sends a command as the person whose turn it is: for bots, tests and interfaces of your own.
    pub fn intent(command: Command) -> Intent {
        Intent::set(play::COMMAND, to_ron(&command).unwrap_or_default())
    }

    /// The intent that returns to the moment so many decisions ago, by the turnwheel. 0 undoes a move.
    pub fn rewind_intent(decisions: usize) -> Intent {
        Intent::set(play::REWIND, decisions)
    }

    /// Whether it is waiting for a person's orders.
    pub fn is_waiting(&self) -> bool {
        self.hand.is_waiting
    }

    /// The cell under the cursor.
    pub fn cursor(&self) -> Cell {
        self.hand.cursor
    }

    /// Hands the stack what an event asks of it.
    fn hand_over(&mut self, cx: &mut Cx, event: Event) -> Result<Next> {
        let lost = event == Event::Ended(Verdict::Defeat);
        let before = cx.shared.get::<Roster>()?.units.clone();
        let roster = Field::change(cx, |field| {
            // A lost battle leaves the roster as it was, so that it can be fought again.
            if lost {
                return Roster::clone(&field.progress().roster);
            }
            // A dialogue on top may have enlisted or changed someone who takes no part.
            let mut roster = field.roster();
            for (name, member) in before {
                if field.named(name).is_none() && !field.has_fallen(name) {
                    roster.units.insert(name, member);
                }
            }
            roster
        })?;
        *cx.shared.get_mut::<Roster>()? = roster;
        Ok(match event {
            Event::Push(state, fields) => Next::push_named(&state, &fields),
            Event::Ended(verdict) => {
                if !cx.assets.get(self.plan)?.plan.rewindable {
                    cx.block_rewind();
                }
                Next::pop_with(verdict)
            }
            _ => Next::stay(),
        })
    }
}

/// Gives this tick's commands that need no person, and returns whether there were any.
///
/// That is one, so that the AI never stalls a frame, and one more for each hundred units, so that copying them all out
/// of the world costs the same for each command however many they are.
fn play_on(field: &mut Field, is_absent: impl Fn(usize) -> bool) -> bool {
    let (mut given, most) = (0, field.units().count().div_ceil(100).max(1));
    while given < most && !field.awaits_a_state() {
        let Some(command) = (if is_absent(field.side()) { field.advice() } else { field.automatic() }) else { break };
        // If a game's rule forbids even this, there is nothing else to try.
        _ = field.command(command);
        given += 1;
    }
    given > 0
}

/// The input of whoever plays a side.
fn input_of(player: Player, input: &Input) -> &Input {
    if let Player::Seat(seat) = player { input.seat(seat.into()) } else { input }
}

impl State for Battle {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        if let Some(on) = self.permadeath {
            cx.shared.get_mut::<Roster>()?.permadeath = on;
        }
        Field::enter(cx, self.plan)?;
        let (scenario, hand) = (cx.assets.get(self.plan)?, &mut self.hand);
        *cx.kept.get_mut::<Turnwheel>()? = Turnwheel::with_uses(scenario.plan.turnwheel);
        *hand = Hand::default();
        hand.viewer = scenario.plan.sides.iter().position(|side| side.player != Player::Ai).unwrap_or(0);
        let first = Field::change(cx, |field| {
            field.units().find(|piece| piece.side() == hand.viewer).map(|piece| piece.cell())
        })?;
        hand.cursor = first.unwrap_or(scenario.map.bounds().origin);
        cx.camera()?.look_at(scenario.grid.center(hand.cursor));
        if let Some(track) = scenario.plan.music {
            self.music_before = Some(*cx.shared.get::<Music>()?);
            cx.play_music(track, MUSIC_FADE)?;
        }
        Ok(())
    }

    fn exit(&mut self, cx: &mut Cx) -> Result<()> {
        if let Some(music) = self.music_before {
            *cx.shared.get_mut()? = Music { fade: MUSIC_FADE, ..music };
        }
        Ok(())
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        let (input, hand) = (cx.input, &mut self.hand);
        // In a match, menus are each player's own business.
        if input.pressed("pause") && input.seat_count() == 1 && cx.has_state("pause") {
            return Ok(Next::push_named("pause", "()"));
        }
        cx.quick_keys("");
        if !hand.is_waiting && (input.pressed("cancel") || input.pressed("right_click")) {
            hand.is_skipping = true;
        }
        let pace = match (hand.is_skipping, input.held("fast_forward")) {
            (true, _) => Pace::Skip,
            (false, true) => Pace::Fast,
            (false, false) => Pace::Normal,
        };
        let scenario = cx.assets.get(self.plan)?;
        if !cx.locals.get::<Playback>()?.queue.is_empty() {
            hand.pause(cx);
            let for_stack = Playback::advance(cx, &scenario, pace, hand)?;
            return for_stack.map_or(Ok(Next::stay()), |event| self.hand_over(cx, event));
        }
        clear_away(cx);
        let sides = &scenario.plan.sides;
        let is_absent = |side: usize| matches!(sides[side].player, Player::Seat(seat) if !input.is_seated(seat.into()));
        let (side, has_played) = Field::change(cx, |field| (field.side(), play_on(field, is_absent)))?;
        if has_played {
            hand.pause(cx);
            hand.note_automatic();
            return Ok(Next::stay());
        }
        hand.play(cx, input_of(sides[side].player, input), side)
    }

    fn obey(&mut self, cx: &mut Cx, order: &Order) -> Result<Answer> {
        let ("walk", [name, x, y]) = (order.verb.as_str(), &order.words[..]) else { return order.standard(cx) };
        let (Ok(x), Ok(y)) = (x.parse(), y.parse()) else { return order.standard(cx) };
        if !order.begun {
            // What was waiting to be shown when the dialogue began goes on waiting.
            cx.locals.get_mut::<Playback>()?.set_aside();
            let marched = Field::change(cx, |field| {
                let names = || field.units().map(|piece| piece.name);
                let unit = field.named(name.as_str()).ok_or_else(|| Error::unknown("unit", name, names()))?;
                let refused = |why| Error::new(format!("`{name}` cannot walk to ({x}, {y}): {why}"));
                field.command(Command::March(unit, Cell::new(x, y))).map_err(refused)
            });
            cx.locals.get_mut::<Playback>()?.take_back();
            marched??;
        }
        let is_walking = cx.locals.get::<Playback>()?.is_ordered();
        Ok(if is_walking { Answer::Working } else { Answer::Done(None) })
    }

    fn restored(&mut self, cx: &mut Cx, _: Restored) -> Result<()> {
        self.hand.cursor = cx.kept.get_mut::<Turnwheel>()?.cursor.take().unwrap_or(self.hand.cursor);
        Ok(())
    }

    fn sense(&self, view: &View, senses: &mut Senses) {
        senses.widgets(view);
        self.hand.sense(view, senses);
    }

    fn react(&self, view: &View, memory: &mut Scratch) {
        let scenario = view.assets.get(self.plan);
        let followed = scenario.and_then(|scenario| memory.get::<Lookout>().follow(&self.hand, view, &scenario));
        followed.unwrap_or_else(|error| view.assets.report(error));
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        view::draw(&self.hand, view, canvas).unwrap_or_else(|error| view.assets.report(error));
    }

    fn autoplay(&self, view: &View, controls: &mut Controls) -> Result<()> {
        if self.hand.is_waiting {
            Field::of(view)?.advice().into_iter().for_each(|command| controls.intend(Self::intent(command)));
        }
        Ok(())
    }

    fn scout(&self, view: &View, scout: &mut Scout) -> Result<()> {
        crate::playtest::scout(self, view, scout)
    }

    fn check(&self, checker: &mut Checker) {
        crate::playtest::check_battle(checker, self.plan);
    }

    fn runs(&self, system: &str) -> bool {
        !REAL_TIME.contains(&system)
    }
}
