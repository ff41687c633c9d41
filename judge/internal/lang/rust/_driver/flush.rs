//! Linked into the collector of steps, which must see a print that has no newline yet.

use std::io::Write;

#[no_mangle]
pub extern "C" fn duipai_flush_prints() {
    let _ = std::io::stdout().flush();
}
