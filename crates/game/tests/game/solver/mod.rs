//! The Solver, driven as its screen drives it.

mod answers;
mod checklist;
mod entering;
mod leftovers;
mod linking;
mod links;
mod offers;
mod order;
mod pasting;
mod saving;
mod shapes;
mod switches;
mod undoing;
mod wandering;

use lights_out_engine::Board;
use serde_json::{Value, json};

use crate::player::{Player, cells_of};

struct Visitor {
    player: Player,
    view: Value,
    event: Value,
}

impl Visitor {
    fn new() -> Self {
        Self::of(Player::new())
    }

    fn of(player: Player) -> Self {
        let (view, event) = (Value::Null, Value::Null);
        let mut visitor = Self {
            player,
            view,
            event,
        };
        visitor.act("show");
        visitor
    }

    /// At the solution of a pasted board or code.
    fn solving(text: &str) -> Self {
        let mut visitor = Self::new();
        visitor.use_paste(json!({ "text": text }));
        visitor.go("solution");
        visitor
    }

    fn following(text: &str) -> Self {
        let mut visitor = Self::solving(text);
        visitor.go("checklist");
        visitor
    }

    fn reopened(&self) -> Self {
        Self::of(self.player.reopened())
    }

    fn send(&mut self, action: Value) {
        let mut reply = self.player.request("solver", action);
        (self.view, self.event) = (reply["view"].take(), reply["event"].take());
    }

    fn act(&mut self, name: &str) {
        self.send(json!({ "type": name }));
    }

    fn go(&mut self, step: &str) {
        self.send(json!({ "type": "go-to", "step": step }));
    }

    fn change(&mut self, field: &str, value: impl Into<Value>) {
        self.go("rules");
        let change = json!({ "field": field, "value": value.into() });
        self.send(json!({ "type": "change-rules", "change": change }));
    }

    fn choose_preset(&mut self, preset: &str) {
        self.go("rules");
        self.send(json!({ "type": "choose-preset", "preset": preset }));
    }

    fn type_links(&mut self, text: &str) {
        self.go("rules");
        self.send(json!({ "type": "type-links", "text": text }));
    }

    fn type_switches(&mut self, text: &str) {
        self.go("rules");
        self.send(json!({ "type": "type-switches", "text": text }));
    }

    /// Ticks off the whole checklist, making each press on a board of its own, and counts them.
    fn follow(&mut self) -> usize {
        self.go("checklist");
        let (mut board, mut made) = (self.board(), 0);
        while let Some(next) = self.view["next"].as_u64() {
            let switch = board.rules().switch(next as usize).unwrap();
            assert!(board.allows(switch));
            board.press_switch(switch);
            self.act("next");
            assert_eq!(self.event["verdict"], "listed");
            made += 1;
        }
        assert!(board.is_cleared());
        assert_eq!(self.board(), board);
        made
    }

    /// The code of the fault in the rules that refused the latest action.
    fn rules_refusal(&self) -> &Value {
        &self.event["reason"]["fault"]["error"]["code"]
    }

    fn layer(&mut self, layer: &str) {
        self.go("lights");
        self.send(json!({ "type": "choose-layer", "layer": layer }));
    }

    fn sweep(&mut self, sweep: &str) {
        self.send(json!({ "type": "sweep", "sweep": sweep }));
    }

    fn tap(&mut self, cells: &[usize]) {
        for cell in cells {
            self.send(json!({ "type": "tap", "cell": cell }));
        }
    }

    fn paste(&mut self, draft: Value) {
        self.send(json!({ "type": "type-paste", "draft": draft }));
    }

    fn use_paste(&mut self, draft: Value) {
        self.paste(draft);
        self.act("use-paste");
        assert_eq!(self.event["type"], "pasted", "{}", self.event);
    }

    fn board(&self) -> Board {
        Board::from_share_code(self.view["code"].as_str().unwrap()).unwrap()
    }

    fn rows(&self) -> String {
        self.board().rows().join("/")
    }

    /// The board after the presses in `counts`.
    fn after(&self, counts: &Value) -> Board {
        let mut board = self.board();
        for index in cells_of(counts) {
            board.press_switch(board.rules().switch(index).unwrap());
        }
        board
    }

    fn refusal(&self) -> &Value {
        &self.event["reason"]["code"]
    }
}
