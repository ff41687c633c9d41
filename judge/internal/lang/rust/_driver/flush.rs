//! Linked into the collector of steps.

use std::io::Write;

/// A step must see a print that has no newline yet.
#[no_mangle]
pub extern "C" fn duipai_flush_prints() {
    let _ = std::io::stdout().flush();
}

#[no_mangle]
pub extern "C" fn duipai_is_panicking() -> bool {
    std::thread::panicking()
}
