//! Speech on Linux, where Orca hears no live region in WebKitGTK. A hidden label poses as a
//! notification, and makes ATK's announcements. An Orca too old for those is told that the label
//! is showing, and reads it out after the word "notification".

mod listeners;

use std::cell::{OnceCell, RefCell};
use std::time::Duration;

use futures_lite::future::zip;
use gtk::prelude::*;
use gtk::{atk, glib};

/// Orca asks for the label's name some time after it is told to. A message that is replaced
/// within this time is dropped, or Orca would say its successor twice.
const SETTLE: Duration = Duration::from_millis(60);

thread_local! {
    static LABEL: OnceCell<atk::Object> = const { OnceCell::new() };
    static WAITING: RefCell<Option<glib::JoinHandle<()>>> = const { RefCell::new(None) };
}

/// Adds the label to the window. Like [`say`], it belongs on the main thread.
pub(crate) fn install(container: &gtk::Box) {
    let label = gtk::Label::builder().no_show_all(true).build();
    container.pack_end(&label, false, false, 0);
    if let Some(label) = label.accessible() {
        // From most other roles, Orca 48 drops an announcement that closely follows another.
        label.set_role(atk::Role::Notification);
        LABEL.with(|slot| slot.set(label).ok());
    }
}

pub(crate) fn say(text: String) {
    let Some(label) = LABEL.with(|slot| slot.get().cloned()) else {
        return;
    };
    // A C string cannot hold a NUL, and the text may quote what the player pasted.
    let speech = glib::spawn_future_local(speak(label, text.replace('\0', " ")));
    if let Some(overtaken) = WAITING.replace(Some(speech)) {
        overtaken.abort();
    }
}

async fn speak(label: atk::Object, text: String) {
    // Asked each time, since a screen reader may be started in the middle of a game.
    let (can_announce, ()) = zip(can_announce(), glib::timeout_future(SETTLE)).await;
    if can_announce {
        label.emit_by_name::<()>("announcement", &[&text]);
    } else {
        label.set_name(&text);
        label.emit_by_name::<()>("state-change", &[&"showing", &true]);
    }
}

/// ATK has had the signal since 2.46. That says nothing of Orca, least of all in a Flatpak.
async fn can_announce() -> bool {
    glib::subclass::SignalId::lookup("announcement", atk::Object::static_type()).is_some()
        && listeners::listen_for("Object:Announcement").await == Ok(true)
}
