//! Every widget, on one screen. Work it with the mouse, the keys or a gamepad.

use thornwood::prelude::*;
use thornwood::ui::{Alignment, Bar, Emphasis, Extent, Label, Row};

const WARES: [(&str, u32); 7] = [
    ("Bramble tea", 3),
    ("Lantern oil", 5),
    ("Ash arrows", 8),
    ("Moss cloak", 24),
    ("Map of the marsh", 15),
    ("Silver whistle", 40),
    ("A very old key", 90),
];

#[derive(Clone, Serialize, Deserialize)]
struct Outfitter {
    coins: u32,
}

fn traveller() -> Ui {
    Ui::panel([
        Ui::heading("Traveller"),
        Ui::row([
            Ui::image("sprites/hero.png").width(72.0).height(96.0),
            Ui::column([
                Ui::bar("Health", 17.0, 20.0).color(Color::hex(0x7cc47f)),
                Ui::bar("Pack", 0.0, 8.0).named("pack"),
            ])
            .justify(Alignment::Center)
            .grow(),
        ]),
        Ui::text_field("name", "Name", "Rowan"),
        Ui::stepper("calling", "Calling", ["Ranger", "Herbalist", "Lamplighter"], 0),
        Ui::slider("pace", "Pace", 3.0, 1.0..=5.0, 1.0).tooltip("Leagues in a day"),
        Ui::toggle("night", "Travel by night", true).tooltip("Faster, but the trees are awake"),
        Ui::spacer(),
        Ui::row([
            Ui::button("rest", "Rest").enabled(false).tooltip("You are not tired yet").grow(),
            Ui::button("leave", "Set out").emphasis(Emphasis::Primary).grow(),
        ]),
    ])
}

fn shop() -> Ui {
    let wares = WARES.map(|(name, price)| Row::new(name, format!("{price} coins")));
    let roads = ["North", "East", "South", "West", "Marsh", "Ford"].map(|road| Ui::button(road, road));
    let ledger = (1..=10_000).map(|day| Row::new(format!("Day {day}"), format!("{} leagues", 2 + day * 7 % 5)));
    Ui::panel([
        Ui::heading("Outfitter"),
        Ui::tabs(
            "counter",
            [
                ("Wares", Ui::list("wares", wares).autofocus()),
                ("Roads", Ui::column([Ui::note("Where will you go first?"), Ui::grid(3, roads)])),
                ("Ledger", Ui::list("ledger", ledger)),
            ],
        )
        .grow(),
        Ui::note("Welcome. You have 50 coins.").named("remark"),
    ])
}

impl State for Outfitter {
    fn enter(&mut self, cx: &mut Cx) -> Result<()> {
        let both = Ui::row([shop().grow(), traveller().grow()]).gap(24.0);
        cx.show("outfitter", both.width(Extent::Em(48.0)).height(Extent::Em(23.0))).map(drop)
    }

    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        if let Some((ware, price)) = cx.chosen("wares").map(|row| WARES[row]) {
            let remark = if price <= self.coins {
                self.coins -= price;
                cx.world.named_mut::<Bar>("pack")?.value += 1.0;
                format!("{ware}: a fine choice. You have {} coins.", self.coins)
            } else {
                "That is more than you have.".to_owned()
            };
            cx.world.named_mut::<Label>("remark")?.text = remark.into();
        }
        Ok(Next::quit().when(cx.activated("leave")))
    }

    fn sense(&self, view: &View, senses: &mut Senses) {
        senses.widgets(view);
        senses.idle();
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.gradient(canvas.visible(), Color::hex(0x101a2b), Color::hex(0x23444a));
        canvas.draw_widgets(view);
    }
}

fn main() -> ExitCode {
    App::new("Widgets").run(Outfitter { coins: 50 })
}
