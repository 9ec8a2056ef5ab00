use std::fmt::Write;

use qrcode::{Color, QrCode};

use crate::{prelude::*, request::link_to_share};

/// The white border that a camera needs, in modules.
const QUIET_ZONE: usize = 4;

/// A QR code that leads to a page of this site. It is black on white in both themes.
#[component]
pub fn Qr(path: String, label: String) -> impl IntoView {
    let code = QrCode::new(link_to_share(&path)).ok()?;
    let side = code.width() + 2 * QUIET_ZONE;
    Some(view! {
        <svg class="qr" viewBox=format!("0 0 {side} {side}") role="img" aria-label=label>
            <path d=strokes(&code)/>
        </svg>
    })
}

/// One stroke for each run of dark modules, which is a fraction of a square for each.
fn strokes(code: &QrCode) -> String {
    let mut path = String::new();
    for (y, row) in (QUIET_ZONE..).zip(code.to_colors().chunks(code.width())) {
        let mut x = QUIET_ZONE;
        for run in row.chunk_by(PartialEq::eq) {
            if run[0] == Color::Dark {
                _ = write!(path, "M{x} {y}.5h{}", run.len());
            }
            x += run.len();
        }
    }
    path
}
