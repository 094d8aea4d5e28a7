//! Random stories that mix all of Ink's features but chance, in the spellings that writers use.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const KNOTS: usize = 3;
const HELPERS: usize = 2;

const PRELUDE: &str = "VAR a = 1\nVAR 数 = 4\nVAR flag = false\nVAR name = \"Ann\"\nCONST TWO = 2\n\
    LIST colours = red, (green), blue = 5, (cyan)\nLIST Moods = calm, cross,\n  (wild = 5)\nVAR bag = ()\n\
    VAR next = -> k2\nEXTERNAL twice(n)\n";

const LIBRARY: &str = "== function twice(n)\n~ return n * 2\n== function bump(ref n, by)\n~ n = (n + by) % 7\n\
    == function pop(ref list)\n~ temp x = LIST_MIN(list)\n~ list -= x\n~ return x\n\
    == function tell(list)\n{LIST_COUNT(list):\n- 0: nothing\n- 1: {list}\n- else: {pop(list)}, {tell(list)}\n}\n\
    == function seen(-> x)\n~ return TURNS_SINCE(x) >= 0\n";

/// What the code being written may do. Only a taken choice may go back, so that every story comes to a stop.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Knot(usize),
    Tunnel(usize),
    Thread(usize),
    Function(usize),
}

pub struct Writer {
    rng: Xoshiro256PlusPlus,
    out: String,
    role: Role,
    labels: Vec<String>,
    words: usize,
}

pub fn story(seed: u64) -> String {
    let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut writer = Writer { rng, out: PRELUDE.into(), role: Role::Knot(0), labels: Vec::new(), words: 0 };
    writer.flow("", Role::Knot(0), "-> k0");
    for index in 0..KNOTS {
        let end =
            if index + 1 == KNOTS { writer.pick(&["-> END", "-> DONE"]).into() } else { format!("-> k{}", index + 1) };
        let header = writer.pick(&["== N", "=== N ===", "==N==", "  === N =="]).replace('N', &format!("k{index}"));
        if writer.chance(0.7) {
            writer.flow(&header, Role::Knot(index), "-> s");
        } else {
            writer.out += &format!("{header}\n");
        }
        writer.flow("= s", Role::Knot(index), &end);
    }
    for index in 0..HELPERS {
        writer.flow(&format!("== t{index}(p)"), Role::Tunnel(index), "->->");
        writer.flow(&format!("== h{index}(p)"), Role::Thread(index), "-> DONE");
        let end = writer.pick(&["", "", "~ return", "~ return p + 1", "~ return \" r{p} \""]);
        writer.flow(&format!("== function f{index}(p)"), Role::Function(index), end);
    }
    writer.out + LIBRARY
}

impl Writer {
    fn chance(&mut self, probability: f64) -> bool {
        self.rng.random_bool(probability)
    }

    fn below(&mut self, count: usize) -> usize {
        self.rng.random_range(0..count)
    }

    fn pick(&mut self, options: &[&'static str]) -> &'static str {
        options[self.below(options.len())]
    }

    /// Picks a pattern and fills it: `$n` a number, `$c` a condition, `$l` a list, `$s` a string, `$w` words,
    /// `$t` text, `$d` a divert, `$f` a call and `$v` something that is visited.
    fn fill(&mut self, patterns: &[&'static str], depth: usize) -> String {
        let mut parts = self.pick(patterns).split('$');
        let mut out = parts.next().unwrap().to_string();
        for part in parts {
            out += &match &part[..1] {
                "n" => self.number(depth + 1),
                "c" => self.condition(depth + 1),
                "l" => self.list(depth + 1),
                "s" => {
                    self.fill(&["name", "\"x\"", "\"\"", "\" y \"", "\"{$n}\"", "\"{a|b}\"", "(name + $n)"], depth + 1)
                }
                "w" => self.words(),
                "t" => self.text(depth + 1),
                "d" => self.divert(),
                "f" => self.call(depth + 1),
                _ => self.visited(),
            };
            out += &part[1..];
        }
        out
    }

    fn visited(&mut self) -> String {
        match self.below(self.labels.len() + 1) {
            0 => self.pick(&["k0", "k1", "k1.s", "k2.s", "t0", "h1"]).into(),
            label => self.labels[label - 1].clone(),
        }
    }

    fn number(&mut self, depth: usize) -> String {
        if depth > 2 || self.chance(0.5) {
            return self
                .fill(&["0", "1", "2", "3", "a", "数", "TWO", "p", "x", "$v", "TURNS()", "CHOICE_COUNT()"], depth);
        }
        let patterns = [
            "$n + $n",
            "$n*$n",
            "($n - $n)",
            "$n % 3",
            "$n mod 2",
            "$n / 2",
            "3 * $n / 2",
            "MIN($n, $n)",
            "twice($n)",
            "LIST_COUNT($l)",
            "LIST_VALUE($l)",
            "TURNS_SINCE(-> $v)",
            "READ_COUNT(->$v)",
            "-a",
            "((true && $c) + 0)",
        ];
        self.fill(&patterns, depth)
    }

    fn list(&mut self, depth: usize) -> String {
        if depth > 3 || self.chance(0.5) {
            let lists = ["colours", "Moods", "bag", "red", "Moods.calm", "(blue, wild)", "(cross,red)", "()", "(cyan)"];
            return self.pick(&lists).into();
        }
        let patterns = [
            "($l + $l)",
            "($l - $l)",
            "($l ^ $l)",
            "($l + 1)",
            "($l - 1)",
            "LIST_ALL($l)",
            "LIST_INVERT($l)",
            "LIST_MIN($l)",
            "LIST_MAX($l)",
            "LIST_RANGE($l, 2, 5)",
            "LIST_RANGE($l, green, blue)",
            "colours($n)",
            "Moods()",
            "pop(bag)",
        ];
        self.fill(&patterns, depth)
    }

    fn condition(&mut self, depth: usize) -> String {
        if depth > 2 {
            return self.fill(&["true", "false", "flag", "$v", "not $v"], depth);
        }
        let patterns = [
            "true",
            "flag",
            "not flag",
            "$v",
            "not $v",
            "$n > $n",
            "$n==$n",
            "$n <= $n",
            "$n != $n",
            "$c && $c",
            "$c or $c",
            "($c and true) and not (false or $c)",
            "$l ? $l",
            "$l hasnt $l",
            "$l == $l",
            "$l < $l",
            "$l >= $l",
            "$l > $l",
            "$l <= $l",
            "$l",
            "$s == $s",
            "$s ? $s",
            "seen(-> $v)",
            "next == -> k2",
        ];
        self.fill(&patterns, depth)
    }

    fn call(&mut self, depth: usize) -> String {
        let first = if let Role::Function(index) = self.role { index + 1 } else { 0 };
        if first == HELPERS || self.chance(0.2) {
            return self.fill(&["tell($l)", "bump(a, 1)", "bump(x, 2)"], depth);
        }
        format!("f{}({})", first + self.below(HELPERS - first), self.number(depth))
    }

    fn words(&mut self) -> String {
        self.words += 1;
        let patterns =
            ["wN", "wN", "wN ", " wN", "wN  é\tN", "\"wN,\"", "wN, - (so)", "森N。", "wN\\#", "wN, a < b!", "wN's"];
        self.pick(&patterns).replace('N', &self.words.to_string())
    }

    fn text(&mut self, depth: usize) -> String {
        if depth > 2 || self.chance(0.45) {
            return self.words();
        }
        let patterns = [
            "$t $t",
            "$t$t",
            "$t; <>",
            "<> $t",
            "<>$t",
            "{$n}",
            "{ $l }",
            "{$s}",
            "{$c}",
            "{$f}",
            "$w {$f} $w",
            "{$c:$t}",
            "{$c: $t | $t }",
            "{$c: |$t}",
            "{$t|$t}",
            "{&$t|$t|}",
            "{!$t|$t}",
            "{|$t||$t}",
            "{cycle: $t|$t}",
            "{~$t}",
            "{$c:<>}",
            "{$c: } {$c: }",
        ];
        self.fill(&patterns, depth)
    }

    fn divert(&mut self) -> String {
        let (argument, helper) = (self.number(2), self.below(HELPERS));
        match (self.role, self.below(8)) {
            (Role::Knot(index), 0) if index + 1 < KNOTS => format!("-> k{}{}", index + 1, self.pick(&["", ".s"])),
            (Role::Knot(0), 1) => "-> next".into(),
            (Role::Knot(_), 2) => format!("-> t0({argument}) -> t1(1) ->"),
            (Role::Knot(_), 3..=5) | (Role::Thread(_), 0..=2) => format!("-> t{helper}({argument}) ->"),
            (Role::Knot(_), _) => format!("<- h{helper}({argument})"),
            (Role::Thread(0), 3..=5) => format!("<- h1({argument})"),
            (Role::Thread(_), _) => "-> DONE".into(),
            (Role::Tunnel(0), 0..=4) => format!("->t1({argument}){}", self.pick(&["->", " ->->"])),
            (Role::Tunnel(_), _) => "->->".into(),
            (Role::Function(_), _) => self.words(),
        }
    }

    fn line(&mut self, line: &str) {
        let (indent, end) = (self.pick(&["", "", "  ", "\t"]), self.pick(&["", "", "", " ", " // note", "\n"]));
        self.out += &format!("{indent}{line}{end}\n");
    }

    fn flow(&mut self, header: &str, role: Role, end: &str) {
        (self.role, self.labels) = (role, Vec::new());
        self.line(header);
        self.line(if matches!(role, Role::Knot(_)) { "~ temp p = 2\n~temp x=a" } else { "~ temp x = p" });
        self.weave(1, 0);
        if !matches!(role, Role::Function(_)) {
            self.line("-");
        }
        self.line(end);
    }

    fn statement(&mut self, nesting: usize) {
        let line = match self.below(12) {
            0 if matches!(self.role, Role::Knot(_)) => self.fill(&["~ name = \"{f1(1)}\"", "$w"], 0),
            // A tag that is printed into a string upsets inkjs.
            5 | 8 | 9 if self.role == Role::Function(1) => self.words(),
            0..=4 => self.text(0),
            5 => self.fill(&["$t #$w", "# $w", "$t # $w # {a}", "{$c:$w #$w|$w}", "#$w {flag:$w}", "TODO: $w"], 0),
            6 | 7 => {
                let patterns = [
                    "~ a = ($n + 1) % 9",
                    "~数++",
                    "~ x -= 1",
                    "~ flag = not flag",
                    "~ name = $s",
                    "~ $f",
                    "~ bag += $l",
                    "~ bag = $l",
                    "~ colours -= $l",
                    "~ Moods++",
                    "~ Moods = $l",
                    "~ bump(数, $n)",
                    "~ name = \"{tell($l)}\"",
                ];
                self.fill(&patterns, 0)
            }
            8 | 9 => {
                self.fill(&["$d", "$t $d", "$w$d", "{$c:$d}", "$w {$c: $w $d|$w} $w", "{$d|$w|}", "$w #$w {a}"], 0)
            }
            _ if nesting < 2 => return self.block(nesting + 1),
            _ => self.words(),
        };
        self.line(&line);
    }

    fn block(&mut self, nesting: usize) {
        let (header, arms): (_, &[&'static str]) = match self.below(7) {
            0 => ("{$c:", &[""]),
            1 => ("{ $c:", &["", "- else:"]),
            2 => ("{", &["- $c:", "-$c :", "- else:"]),
            3 => ("{$n:", &["- 0:", "- 1:", "- else:"]),
            4 => ("{", &["- $c:", "- $c:"]),
            5 => ("{$l:", &["- red:", "- $l:"]),
            _ => (self.pick(&["{stopping:", "{ cycle:", "{once:", "{&"]), &["-", "-", "-"]),
        };
        let header = self.fill(&["", "", "", "$w "], 0) + &self.fill(&[header], 0);
        self.line(&header);
        for arm in arms {
            let arm = self.fill(&[arm], 0) + self.pick(&[" ", "\n"]);
            self.out += &arm;
            for _ in 0..self.below(3) + usize::from(!arm.starts_with("- ") || arm.contains("else")) {
                self.statement(nesting);
            }
            if !matches!(self.role, Role::Function(_)) && self.chance(0.15) {
                let onwards = if self.choice(1) { self.pick(&["-> k1", "-> k2.s"]) } else { "-> DONE" };
                self.statement(2);
                self.line(onwards);
            }
            self.out += "\n";
        }
        let close = self.fill(&["}", "}", "}", "} $t"], 0);
        self.line(&close);
    }

    fn label(&mut self) -> String {
        if self.chance(0.7) {
            return String::new();
        }
        self.words += 1;
        self.labels.push(format!("l{}", self.words));
        format!("(l{}) ", self.words)
    }

    /// Returns whether the player has to take it, so that it may lead back.
    fn choice(&mut self, depth: usize) -> bool {
        let bullets = self.pick(&["*", "* ", "+ "]).repeat(depth);
        let (label, conditions) = (self.label(), self.fill(&["", "", "", "{$c} ", "{$c}{$c}"], 0));
        if self.chance(0.1) {
            self.line(&format!("{bullets}{label}{conditions}->"));
            return false;
        }
        let patterns = [
            "$w",
            "[$t]",
            "$w[$t]$t",
            "$w $t [] $t",
            "[$w] $d",
            "$w $d",
            "$w #$w [$w #$w] $w #$w",
            "\\ $t",
            "$w{$t|$t}[.]",
        ];
        let text = self.fill(&patterns, 1);
        self.line(&format!("{bullets}{label}{conditions}{text}"));
        true
    }

    fn weave(&mut self, depth: usize, nesting: usize) {
        for section in 0..=self.below(2) {
            if section > 0 || (depth == 1 && self.chance(0.3)) {
                let gather = self.pick(&["-", "- "]).repeat(depth) + " " + &self.label() + self.pick(&["", "\n"]);
                self.out += &gather;
            }
            for _ in 0..self.below(4) {
                self.statement(0);
            }
            self.out += "\n";
            if matches!(self.role, Role::Function(_)) || nesting > 1 || self.chance(0.45 + 0.35 * nesting as f64) {
                continue;
            }
            for _ in 0..=self.below(3) {
                let is_taken = self.choice(depth);
                let deeper = depth + 1 + self.below(6) / 5;
                self.weave(deeper, nesting + 1);
                if is_taken && self.chance(0.25) {
                    let target = self.visited();
                    let onwards = matches!(self.role, Role::Tunnel(_)) && target.starts_with('k');
                    if !["t0", "h1"].contains(&target.as_str()) {
                        self.line(&format!("{} {target}", if onwards { "->->" } else { "->" }));
                    }
                }
            }
        }
    }
}
