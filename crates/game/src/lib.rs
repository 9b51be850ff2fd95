//! Playing Lights Out: modes, rounds, scores, help and the saved format.
//!
//! The crate touches no file, clock or source of chance. A caller opens an [`App`] on what was
//! saved, hands it each [`Request`] from the page with the time, and passes the [`Reply`] back.
//!
//! ```
//! use lights_out_game::{App, Now, Records, Save};
//! use serde_json::json;
//!
//! let now = Now::new(Default::default(), "2027-01-01T12:00[UTC]".parse()?);
//! let mut app = App::open(Save::default(), Records::default(), 7, &now);
//! let press = json!({ "area": "play", "action": { "type": "press", "cell": 4 } });
//! let reply = app.apply(serde_json::from_value(press)?, &now);
//! assert_eq!(serde_json::to_value(reply)?["view"]["presses"], 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod app;
mod attempt;
mod board_view;
mod clock;
mod daily;
mod free_play;
mod id;
mod learn;
mod levels;
mod mode;
mod notice;
mod play;
mod position;
mod records;
mod request;
mod review;
mod round;
mod rules_form;
mod saved;
mod score;
mod settings;
mod solver;
#[cfg(test)]
mod typescript;

pub use app::App;
pub use clock::Now;
pub use mode::Mode;
pub use notice::{Notice, WriteError};
pub use records::{Added, Archive, ExportFormat, ImportError, Records};
pub use request::{Reply, Request};
pub use saved::{Document, Loaded, ReadError, Save};
pub use settings::Theme;
