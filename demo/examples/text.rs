//! Rich text that wraps, and types itself out with no letter moving. Space starts it again.

use thornwood::prelude::*;

const VERSE: &str = "The path goes <i>in</i> and the path goes <i>on</i>, past <color=green>oak</color> and ash and \
    <b>thorn</b>. Whoever counts the trees at dusk will count <size=150%><color=orange>one more</color></size> \
    at <ruby=before breakfast>morn</ruby>.";
const LETTERS_A_SECOND: f64 = 90.0;

#[derive(Clone, Serialize, Deserialize)]
struct Verse;

impl State for Verse {
    fn update(&mut self, cx: &mut Cx) -> Result<Next> {
        Ok(Next::change(Self).when(cx.input.pressed("confirm")))
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        canvas.gradient(canvas.visible(), Color::hex(0x2b2140), Color::hex(0x14101c));
        let title = TextStyle::new(72.0).bold().centered().color(Color::hex(0xffd75e)).outline(4.0, Color::BLACK);
        canvas.text("A Counting Rhyme", vec2(640.0, 90.0), &title);
        let verse = RichText::parse(VERSE).expect("the verse closes its tags");
        let layout = canvas.layout(&verse, &TextStyle::new(44.0).wrap(920.0).line_height(1.6));
        canvas.text_part(&layout, vec2(180.0, 250.0), TextPart::first((view.seconds() * LETTERS_A_SECOND) as usize));
    }
}

fn main() -> ExitCode {
    App::new("Text").run(Verse)
}
