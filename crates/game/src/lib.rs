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
mod areas;
mod cells;
mod content;
mod model;
mod notice;
mod parts;
mod progress;
mod request;
mod saved;
#[cfg(test)]
mod typescript;
mod worksheet;

pub use app::App;
pub use areas::settings::Theme;
pub use content::levels::{Chapter, Level};
pub use content::mode::Mode;
pub use model::clock::Now;
pub use notice::{Notice, WriteError};
pub use progress::{Added, Archive, Records};
pub use request::{Reply, Request};
pub use saved::{Document, ExportFormat, ImportError, ImportRefusal, Loaded, ReadError, Save};
pub use worksheet::{Worksheet, WorksheetChoice, WorksheetError, WorksheetWords};
