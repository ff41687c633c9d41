#![allow(unused)]
use std::io::{self, Read};
macro_rules! declare { ($name:ident) => { let mut $name = 0i64; }; }
fn main() {
    let spare = [[0u8; 10]; 1000]; // AC: 10] => 11] // AC alone: 10] => 1000]
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    declare!(sum); // CE: (sum) => (total)
    for word in text.split_whitespace() { // RE: split_whitespace() => split(' ')
        let x: i64 = word.parse().unwrap();
        if x > 0 { // AC: > 0 => >= 0
            sum += x
        } else {
            sum -= negated(x); // WA: -= => += // CE: (x) => (x +)
        }
    }
    println!("{sum}"); // WA: {sum} => sum={sum}
    fn negated(x: i64) -> i64 { -x } // WA: -x => x
}
