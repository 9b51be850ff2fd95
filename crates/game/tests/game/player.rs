//! Someone playing the game, with clocks that move only when a test says so.

use std::time::Duration;

use lights_out_engine::{Board, DEFAULT_BUDGET, Design, decide};
use lights_out_game::{App, Archive, Document, Now, Records, Save};
use serde_json::{Value, json};

pub(crate) const TODAY: &str = "2027-03-10";

/// Par 3: the cells 0, 5 and 7.
pub(crate) const SMALL: &str = "111/101/110";

/// Par 9. One chase takes 11 presses and leaves 11100.
pub(crate) const LARGE: &str = "01001/10101/01110/01111/10110";

pub(crate) struct Player {
    pub(crate) app: App,
    /// The play screen and the events of the latest action on it.
    pub(crate) view: Value,
    pub(crate) events: Value,
    pub(crate) steady: Duration,
    wall: String,
}

pub(crate) fn number(value: &Value) -> usize {
    value
        .as_u64()
        .unwrap_or_else(|| panic!("{value} is no count")) as usize
}

pub(crate) fn list(value: &Value) -> &[Value] {
    value
        .as_array()
        .unwrap_or_else(|| panic!("{value} is no list"))
}

pub(crate) fn numbers(value: &Value) -> Vec<usize> {
    list(value).iter().map(number).collect()
}

/// One field of every item in a list.
pub(crate) fn each(items: &Value, field: &str) -> Value {
    list(items).iter().map(|item| item[field].clone()).collect()
}

/// The cells to press, each as often as `counts` says.
pub(crate) fn cells_of(counts: &Value) -> Vec<usize> {
    let repeat = |(cell, count)| std::iter::repeat_n(cell, count);
    numbers(counts)
        .into_iter()
        .enumerate()
        .flat_map(repeat)
        .collect()
}

pub(crate) fn shortest(board: &Board) -> Vec<usize> {
    let verdict = decide(board, DEFAULT_BUDGET);
    let order = verdict.solution().unwrap().order();
    order.iter().map(|switch| switch.index()).collect()
}

/// Reads a file that must have nothing wrong with it.
pub(crate) fn whole<T: Document>(text: &str) -> T {
    let loaded = T::read(text.as_bytes()).unwrap();
    assert_eq!(loaded.dropped, 0, "{text}");
    loaded.value
}

impl Player {
    pub(crate) fn new() -> Self {
        Self::seeded(1)
    }

    pub(crate) fn seeded(seed: u64) -> Self {
        Self::open(Save::default(), Records::default(), seed)
    }

    pub(crate) fn open(save: Save, records: Records, seed: u64) -> Self {
        Self::open_at(save, records, seed, format!("{TODAY}T12:00[UTC]"))
    }

    fn open_at(save: Save, records: Records, seed: u64, wall: String) -> Self {
        let now = Now::new(Duration::ZERO, wall.parse().unwrap());
        let mut player = Self {
            app: App::open(save, records, seed, &now),
            view: Value::Null,
            events: Value::Null,
            steady: Duration::ZERO,
            wall,
        };
        player.act("show");
        player
    }

    pub(crate) fn in_mode(mode: &str) -> Self {
        let mut player = Self::new();
        player.choose(mode);
        player
    }

    pub(crate) fn practising(lights: &str) -> Self {
        let mut player = Self::new();
        player.practise(lights);
        player
    }

    /// The same game, opened afresh from its two files.
    pub(crate) fn reopened(&self) -> Self {
        let save = whole(&self.app.save().write());
        let archive: Archive = whole(&self.app.archive().write());
        Self::open_at(save, archive.into(), 1, self.wall.clone())
    }

    pub(crate) fn set_wall_clock(&mut self, wall: &str) {
        self.wall = wall.into();
    }

    pub(crate) fn request(&mut self, area: &str, action: Value) -> Value {
        let request = serde_json::from_value(json!({ "area": area, "action": action })).unwrap();
        let now = Now::new(self.steady, self.wall.parse().unwrap());
        serde_json::to_value(self.app.apply(request, &now)).unwrap()
    }

    /// The view of any area.
    pub(crate) fn ask(&mut self, area: &str, action: Value) -> Value {
        self.request(area, action)["view"].take()
    }

    pub(crate) fn play(&mut self, action: Value) {
        let mut reply = self.request("play", action);
        (self.view, self.events) = (reply["view"].take(), reply["events"].take());
    }

    /// An action by its name alone, confirmed if it needs to be.
    pub(crate) fn act(&mut self, name: &str) {
        self.play(json!({ "type": name, "confirmed": true }));
    }

    pub(crate) fn press(&mut self, cells: &[usize]) {
        for cell in cells {
            self.play(json!({ "type": "press", "cell": cell }));
        }
    }

    pub(crate) fn help(&mut self, help: &str) {
        self.play(json!({ "type": "help", "help": help, "confirmed": true }));
    }

    pub(crate) fn choose(&mut self, mode: &str) {
        self.play(json!({ "type": "choose-mode", "mode": mode }));
    }

    pub(crate) fn choose_free_play(&mut self, rules: &(impl Into<Design> + Clone), start: &str) {
        let choice = json!({ "setup": rules.clone().into(), "start": start });
        self.play(json!({ "type": "choose-free-play", "choice": choice, "confirmed": true }));
    }

    pub(crate) fn open_level(&mut self, number: usize) {
        self.play(json!({ "type": "open-level", "number": number }));
    }

    pub(crate) fn open_daily(&mut self, date: &str) {
        self.play(json!({ "type": "open-daily", "date": date }));
    }

    pub(crate) fn practise(&mut self, lights: &str) {
        self.play(json!({ "type": "practise", "lights": lights }));
    }

    pub(crate) fn scores(&mut self, mode: &str) -> Value {
        self.ask("scores", json!({ "type": "show", "mode": mode, "page": 0 }))
    }

    pub(crate) fn levels(&mut self) -> Value {
        self.ask("levels", json!({ "type": "show" }))["levels"].take()
    }

    pub(crate) fn daily(&mut self) -> Value {
        self.ask("daily", json!({ "type": "show", "page": 0 }))
    }

    pub(crate) fn review(&mut self, board: usize) -> Value {
        self.ask("review", json!({ "type": "show", "board": board }))
    }

    /// Lets time pass, with the page asking for it every few seconds.
    pub(crate) fn wait(&mut self, seconds: u64) {
        for start in (0..seconds).step_by(4) {
            self.steady += Duration::from_secs((seconds - start).min(4));
            self.act("tick");
        }
    }

    /// The board on show, as it was dealt.
    pub(crate) fn start(&self) -> Board {
        Board::from_share_code(self.view["code"].as_str().unwrap()).unwrap()
    }

    /// The board on show, as it is now.
    pub(crate) fn board(&self) -> Board {
        let mut board = self.start();
        for cell in board.rules().clone().cells() {
            board.set(
                cell,
                number(&self.view["board"]["cells"][cell.index()]) as u8,
            );
        }
        if json!(board.wanted()) != self.view["board"]["wanted"] {
            board.pass_turn();
        }
        board
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.view["phase"] == "playing"
    }

    /// Clears the board on show in the fewest presses left.
    pub(crate) fn clear(&mut self) {
        self.press(&shortest(&self.board()));
        assert!(!self.is_playing());
    }

    /// Spends an even number of presses and leaves a board of two states as it was.
    pub(crate) fn waste(&mut self, presses: usize) {
        let way = shortest(&self.board());
        let idle = (0..).find(|&cell| way != [cell]).unwrap();
        self.press(&vec![idle; presses]);
    }

    pub(crate) fn clear_round(&mut self) {
        while self.view["phase"] != "finished" {
            self.act("next-board");
            self.clear();
        }
    }

    /// The types of the latest events.
    pub(crate) fn heard(&self) -> Value {
        each(&self.events, "type")
    }

    /// The code of the latest action's refusal, or null.
    pub(crate) fn refusal(&self) -> &Value {
        &self.events[0]["reason"]["code"]
    }

    pub(crate) fn save_json(&self) -> Value {
        serde_json::from_str(&self.app.save().write()).unwrap()
    }

    pub(crate) fn results_json(&self) -> Value {
        serde_json::from_str(&self.app.archive().write()).unwrap()
    }
}
