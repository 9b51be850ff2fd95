//! A share code as a link to the game in a browser.

use qrcode::{Color, EcLevel, QrCode};
use serde::Serialize;

/// On a phone's screen, the modules of a larger code are too small to scan.
const WIDEST: usize = 77;

#[derive(Serialize)]
pub(crate) struct Link {
    url: String,
    /// The QR code's rows, with `1` for a dark module. `None` if the link is too long for one.
    qr: Option<Vec<String>>,
}

impl Link {
    pub(crate) fn new(address: &str, code: &str) -> Self {
        let url = format!("{address}#{code}");
        // A screen does not get scratched, so the least correction will do.
        let qr = QrCode::with_error_correction_level(&url, EcLevel::L).ok();
        let qr = qr.filter(|qr| qr.width() <= WIDEST).map(|qr| rows(&qr));
        Self { url, qr }
    }
}

fn rows(qr: &QrCode) -> Vec<String> {
    let digits = |row: &[Color]| row.iter().map(|module| module.select('1', '0')).collect();
    qr.to_colors().chunks(qr.width()).map(digits).collect()
}
