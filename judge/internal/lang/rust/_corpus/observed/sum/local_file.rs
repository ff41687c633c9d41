use std::io::*;
fn main() {
    let text = std::fs::read_to_string("in.txt").unwrap(); // finding: format | `in.txt` | `in.txt`
    println!("{text}");
}
