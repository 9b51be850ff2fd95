//! Speech on Linux. Orca hears no live region in WebKitGTK, but it does read out a notification,
//! so a hidden label poses as one.

use std::cell::{OnceCell, RefCell};
use std::time::Duration;

use gtk::prelude::*;
use gtk::{atk, glib};

/// Orca asks for the label's name some time after it is told to. A message that is replaced
/// within this time is dropped, or Orca would say its successor twice.
const SETTLE: Duration = Duration::from_millis(60);

thread_local! {
    static NOTIFICATION: OnceCell<atk::Object> = const { OnceCell::new() };
    static WAITING: RefCell<Option<glib::SourceId>> = const { RefCell::new(None) };
}

/// Adds the label to the window. Like [`say`], it belongs on the main thread.
pub(crate) fn install(container: &gtk::Box) {
    let label = gtk::Label::builder().no_show_all(true).build();
    container.pack_end(&label, false, false, 0);
    if let Some(accessible) = label.accessible() {
        accessible.set_role(atk::Role::Notification);
        NOTIFICATION.with(|slot| slot.set(accessible).ok());
    }
}

pub(crate) fn say(text: String) {
    let timer = glib::timeout_add_local_once(SETTLE, move || {
        WAITING.take();
        if let Some(notification) = NOTIFICATION.with(|slot| slot.get().cloned()) {
            // A C string cannot hold a NUL, and the text may quote what the player pasted.
            notification.set_name(&text.replace('\0', " "));
            notification.emit_by_name::<()>("state-change", &[&"showing", &true]);
        }
    });
    if let Some(overtaken) = WAITING.replace(Some(timer)) {
        overtaken.remove();
    }
}
