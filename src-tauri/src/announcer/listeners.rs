//! What screen readers are listening for, as the accessibility bus's registry has it.

use std::cell::RefCell;

use gtk::gio::{self, BusType, DBusCallFlags, DBusConnection, DBusConnectionFlags};
use gtk::glib::{self, Variant};

/// A message waits for the answer, so a registry that hangs must not hold it up for long.
const PATIENCE_MS: i32 = 1000;

thread_local! {
    static BUS: RefCell<Option<DBusConnection>> = const { RefCell::new(None) };
}

/// Whether any of them has asked for this event by name.
pub(super) async fn listen_for(event: &str) -> Result<bool, glib::Error> {
    let (registry, path) = ("org.a11y.atspi.Registry", "/org/a11y/atspi/registry");
    let reply = ask(&bus().await?, registry, path, "GetRegisteredEvents").await?;
    let (listeners,): (Vec<(String, String)>,) = reply.get().unwrap_or_default();
    Ok(listeners
        .iter()
        .any(|(_, wanted)| wanted.trim_end_matches(':') == event))
}

async fn bus() -> Result<DBusConnection, glib::Error> {
    if let Some(bus) = BUS.with_borrow(Clone::clone) {
        return Ok(bus);
    }
    let flags =
        DBusConnectionFlags::AUTHENTICATION_CLIENT | DBusConnectionFlags::MESSAGE_BUS_CONNECTION;
    let bus = DBusConnection::for_address_future(&address().await?, flags, None).await?;
    BUS.set(Some(bus.clone()));
    Ok(bus)
}

async fn address() -> Result<String, glib::Error> {
    // A sandbox hands out a bus of its own.
    if let Ok(address) = std::env::var("AT_SPI_BUS_ADDRESS") {
        return Ok(address);
    }
    let session = gio::bus_get_future(BusType::Session).await?;
    let reply = ask(&session, "org.a11y.Bus", "/org/a11y/bus", "GetAddress").await?;
    let (address,) = reply.get().unwrap_or_default();
    Ok(address)
}

/// Calls a method of a service whose interface has the service's name.
async fn ask(
    bus: &DBusConnection,
    service: &str,
    path: &str,
    method: &str,
) -> Result<Variant, glib::Error> {
    let (name, flags) = (Some(service), DBusCallFlags::NO_AUTO_START);
    bus.call_future(name, path, service, method, None, None, flags, PATIENCE_MS)
        .await
}
