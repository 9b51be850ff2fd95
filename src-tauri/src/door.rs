//! Hands the page's calls to the host. Tauri has checked each against `capabilities/page.json`.

use futures_lite::future::block_on;
use lights_out_host::{Answer, Command, Session};
use tauri::ipc::{Invoke, InvokeBody, InvokeError, InvokeResponseBody};
use tauri::{Manager, Wry};

use crate::device::Device;

/// False for a call that can be no command of ours.
pub(crate) fn handle(
    Invoke {
        message, resolver, ..
    }: Invoke<Wry>,
) -> bool {
    let InvokeBody::Json(args) = message.payload() else {
        return false;
    };
    let command = Command::parse(message.command(), args);
    let is_speech = matches!(command, Ok(Command::Announce { .. }));
    let webview = message.webview();
    let serve = move || match block_on(
        webview
            .state::<Session<Device>>()
            .serve(command.map_err(InvokeError)?),
    ) {
        Ok(Answer::Json(text)) => Ok(InvokeResponseBody::Json(text)),
        Ok(Answer::Bytes(bytes)) => Ok(InvokeResponseBody::Raw(bytes)),
        Err(failure) => Err(InvokeError(failure)),
    };
    if is_speech {
        // Speech belongs on the main thread, which also keeps it in order.
        resolver.respond(serve());
    } else {
        // Anything else may wait for a disk, a dialog or a search, and must hold up no other call.
        let served = tauri::async_runtime::spawn_blocking(serve);
        resolver.respond_async_serialized(async { served.await.map_err(InvokeError::from_error)? });
    }
    true
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use serde_json::{Value, json};

    use super::Command;

    #[test]
    fn the_page_is_permitted_the_hosts_commands_and_one_event() {
        // The refusal of an unknown command quotes it, and then all the known ones.
        let refusal = Command::parse("?", &json!({})).unwrap_err();
        let quoted = refusal.as_str().unwrap().split('`').skip(3).step_by(2);
        let commands: BTreeSet<&str> = quoted.collect();
        assert_eq!(
            BTreeSet::from_iter(env!("NAMED_COMMANDS").split(',')),
            commands
        );

        let capability: Value = include_str!("../capabilities/page.json").parse().unwrap();
        let mut permissions = vec!["core:event:allow-listen".to_owned()];
        permissions.extend(
            commands
                .iter()
                .map(|name| format!("allow-{}", name.replace('_', "-"))),
        );
        assert_eq!(capability["permissions"], json!(permissions));
    }
}
