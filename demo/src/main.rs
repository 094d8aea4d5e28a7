//! Plays the demo.

fn main() -> std::process::ExitCode {
    demo::app().run(thornwood::menus::Title)
}
