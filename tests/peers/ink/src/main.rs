//! Ink against bladeink, on The Intercept and on thirty copies of it played one after another.

use std::collections::HashSet;
use std::hint::black_box;

use thornwood_ink::{State, Step, Story};

type Peer = bladeink::story::Story;

const COPIES: usize = 30;

fn main() {
    let source = std::fs::read_to_string(harness::corpus().join("ink/the-intercept/TheIntercept.ink")).unwrap();
    let route = agreed_route(&source);
    measure("intercept", &source, &route);
    measure("intercept-x30", &saga(&source), &route.repeat(COPIES));
}

fn compile(source: &str) -> Story {
    Story::compile("story.ink", source).unwrap()
}

fn compile_peer(source: &str) -> Peer {
    Peer::new(&bladeink_compiler::Compiler::new().compile(source).unwrap()).unwrap()
}

fn measure(case: &str, source: &str, route: &[usize]) {
    let (story, mut peer) = (compile(source), compile_peer(source));
    assert!(agree(&story, &mut peer, route), "{case} is not played the same");

    if harness::wanted("ink-compile") {
        let (ours, theirs) = (|| drop(black_box(compile(source))), || drop(black_box(compile_peer(source))));
        harness::compare(&format!("ink-compile/{case}"), ours, theirs);
    }
    if harness::wanted("ink-play") {
        harness::compare(
            &format!("ink-play/{case}"),
            || drop(play(&story, route, |text| _ = black_box(text))),
            || play_peer(&mut peer, route, |text| _ = black_box(text)).unwrap(),
        );
    }
    if harness::wanted("ink-snapshot") {
        // At the choices three quarters of the way through.
        let route = &route[..route.len() * 3 / 4];
        let mut state = play(&story, route, |_| {});
        play_peer(&mut peer, route, |_| {}).unwrap();
        let (bytes, peer_bytes) = (serde_json::to_string(&state).unwrap().len(), peer.save_state().unwrap().len());
        let mut theirs = || {
            let saved = peer.save_state().unwrap();
            peer.load_state(&saved).unwrap();
        };
        let in_memory = || state = black_box(state.clone()).clone();
        harness::compare(&format!("ink-snapshot/{case}"), in_memory, &mut theirs);
        let as_json = || {
            state = serde_json::from_str(&serde_json::to_string(&state).unwrap()).unwrap();
            black_box(story.resume(&mut state));
        };
        harness::compare(&format!("ink-snapshot/{case}-json"), as_json, &mut theirs);
        harness::figure(&format!("ink-snapshot/{case}-bytes"), format!("{bytes:>10}  {peer_bytes:>10}"));
    }
}

/// Takes the choices of `route`, and shows `read` every line and every choice on offer.
fn play(story: &Story, route: &[usize], mut read: impl FnMut(&str)) -> State {
    let (mut state, mut route) = (story.start(0), route.iter());
    loop {
        while let Step::Line(line) = story.advance(&mut state, &mut ()).unwrap() {
            read(&line.text);
        }
        state.choices().for_each(|choice| read(&choice.text));
        let Some(&index) = route.next() else { return state };
        story.choose(&mut state, index).unwrap();
    }
}

fn play_peer(peer: &mut Peer, route: &[usize], mut read: impl FnMut(&str)) -> Option<()> {
    let mut route = route.iter();
    peer.reset_state().ok()?;
    loop {
        while peer.can_continue() {
            read(&peer.cont().ok()?);
        }
        peer.get_current_choices().iter().for_each(|choice| read(&choice.text));
        let Some(&index) = route.next() else { return Some(()) };
        peer.choose_choice_index(index).ok()?;
    }
}

fn agree(story: &Story, peer: &mut Peer, route: &[usize]) -> bool {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    play(story, route, |text| ours.push(text.trim().to_string()));
    let has_finished = play_peer(peer, route, |text| theirs.push(text.trim().to_string())).is_some();
    theirs.retain(|text| !text.is_empty());
    has_finished && ours == theirs
}

/// The longest of a hundred random play-throughs that the peer plays as we do. It misplays most.
fn agreed_route(source: &str) -> Vec<usize> {
    let (story, mut peer) = (compile(source), compile_peer(source));
    let routes = (1..=100).map(|mut random: usize| {
        let (mut state, mut route) = (story.start(0), Vec::new());
        loop {
            match story.advance(&mut state, &mut ()).unwrap() {
                Step::Line(_) => continue,
                Step::Choices => random = random * 48271 % 2_147_483_647,
                Step::End => return route,
            }
            route.push(random / 7 % state.choices().count());
            story.choose(&mut state, route[route.len() - 1]).unwrap();
        }
    });
    routes.filter(|route| agree(&story, &mut peer, route)).max_by_key(Vec::len).expect("the peer plays no route right")
}

/// Copies of the story, each with knots and variables of its own, and each ending where the next starts.
fn saga(source: &str) -> String {
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    let declarations =
        source.lines().map(str::trim).filter(|line| ["==", "VAR ", "CONST "].iter().any(|it| line.starts_with(it)));
    let names: HashSet<&str> = declarations
        .filter_map(|line| line.split(|c| !is_name(c)).find(|word| !["", "function", "VAR", "CONST"].contains(word)))
        .collect();
    let mut saga = "-> part0\n".to_string();
    for copy in 0..COPIES {
        saga += &format!("\n=== part{copy} ===\n");
        for piece in source.split_inclusive(|c| !is_name(c)) {
            let (word, after) = piece.split_at(piece.trim_end_matches(|c| !is_name(c)).len());
            saga += &match word {
                "END" if copy + 1 < COPIES => format!("part{}{after}", copy + 1),
                _ if names.contains(word) => format!("{word}_{copy}{after}"),
                _ => piece.into(),
            };
        }
    }
    saga
}
