//! What JavaScript throws, as the host's errors.

use std::io::{self, ErrorKind};

use wasm_bindgen::JsValue;

pub(crate) fn io_error(thrown: JsValue) -> io::Error {
    let thrown = js_sys::Error::from(thrown);
    match String::from(thrown.name()).as_str() {
        "QuotaExceededError" => ErrorKind::QuotaExceeded.into(),
        "FileTooLargeError" => ErrorKind::FileTooLarge.into(),
        _ => io::Error::other(String::from(thrown.message()).trim_end_matches('.')),
    }
}
