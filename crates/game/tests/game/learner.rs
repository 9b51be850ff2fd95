//! Someone taking the lessons.

use serde_json::{Value, json};

use crate::player::{Player, each, list, number};
use crate::taught::{self, Planner};

pub(crate) struct Learner {
    pub(crate) player: Player,
    pub(crate) view: Value,
    pub(crate) events: Value,
}

impl Learner {
    pub(crate) fn of(player: Player) -> Self {
        let mut learner = Self {
            player,
            view: Value::Null,
            events: Value::Null,
        };
        learner.act("show");
        learner
    }

    /// At a step, having taken hints through those before it.
    pub(crate) fn at(lesson: u8, id: &str) -> Self {
        let mut learner = Self::of(Player::new());
        learner.open(lesson);
        while learner.step()["id"] != id {
            learner.finish_step();
            learner.act("next");
            assert_eq!(learner.events[0]["type"], "step-shown");
        }
        learner
    }

    pub(crate) fn send(&mut self, action: Value) {
        let mut reply = self.player.request("learn", action);
        (self.view, self.events) = (reply["view"].take(), reply["events"].take());
    }

    pub(crate) fn act(&mut self, name: &str) {
        self.send(json!({ "type": name }));
    }

    pub(crate) fn open(&mut self, lesson: u8) {
        self.send(json!({ "type": "open", "lesson": lesson }));
    }

    pub(crate) fn press(&mut self, cells: &[usize]) {
        for cell in cells {
            self.send(json!({ "type": "press", "cell": cell }));
        }
    }

    pub(crate) fn answer(&mut self, choice: usize) {
        self.send(json!({ "type": "answer", "choice": choice }));
    }

    /// Why this press is not made. It must leave the step as it was.
    pub(crate) fn miss(&mut self, cell: usize) -> Value {
        let before = self.step().clone();
        self.press(&[cell]);
        assert_eq!(*self.step(), before);
        self.events[0]["why"].clone()
    }

    pub(crate) fn step(&self) -> &Value {
        &self.view["step"]
    }

    pub(crate) fn is_done(&self) -> bool {
        self.step()["done"] == true
    }

    pub(crate) fn passed(&self) -> Value {
        each(&self.view["lessons"], "passed")
    }

    pub(crate) fn finish_step(&mut self) {
        self.make_moves(100);
        assert!(self.is_done(), "hints do not finish {}", self.step());
    }

    /// Follows the hints for so many moves, or until the step is done.
    pub(crate) fn make_moves(&mut self, most: usize) {
        for turn in 0..most {
            if self.is_done() {
                return;
            }
            if !list(&self.step()["choices"]).is_empty() {
                self.answer(turn);
                continue;
            }
            self.act("hint");
            match self.events[0]["reason"].as_str() {
                None => self.press(&[number(&self.step()["hint"])]),
                Some("plan-first") => self.send(json!({ "type": "plan", "on": true })),
                Some("try-quiet-patterns") => taught::shorten(self),
                Some("play-the-plan") => self.act("play-plan"),
                Some("no-hints") => {
                    let facts = self.view["facts"].clone();
                    taught::reach_par(self, &facts);
                }
                Some(reason) => panic!("a hint is refused: {reason}"),
            }
        }
    }

    pub(crate) fn finish_lesson(&mut self, lesson: u8) {
        self.open(lesson);
        while self.events[0]["type"] == "step-shown" {
            assert!(!self.is_done(), "{} asks for nothing", self.step()["id"]);
            self.finish_step();
            self.act("next");
        }
        assert_eq!(self.events[0]["reason"], "last-step");
    }
}

impl Planner for Learner {
    fn plan_view(&self) -> &Value {
        &self.step()["plan"]
    }

    fn mark(&mut self, cell: usize) {
        self.press(&[cell]);
    }

    fn send(&mut self, action: Value) {
        self.send(action);
    }
}
