use std::io::{self, BufRead, BufWriter, Write};

fn main() {
    let mut lines = io::stdin().lock().lines().map(Result::unwrap);
    let mut out = BufWriter::new(io::stdout().lock());

    out.flush().unwrap();
}
