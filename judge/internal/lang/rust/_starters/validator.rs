// Reads an input on standard input. Exits with 42 if it is legal, or prints why not and exits with 43.
// Here: one line of 1 to 100000 integers from -10^9 to 10^9, with single spaces between.
use std::{io, process};

fn require(condition: bool, reason: &str) {
    if !condition {
        println!("{reason}");
        process::exit(43);
    }
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap_or_default();
    require(text.ends_with('\n'), "the input must end with a line break");
    let words: Vec<&str> = text[..text.len() - 1].split(' ').collect();
    require(words.len() <= 100_000, "there are more than 100000 numbers");
    for word in words {
        let number: i64 = word.parse().unwrap_or(0);
        require(word == number.to_string(), &format!("'{word}' is not an integer"));
        require(number.unsigned_abs() <= 1_000_000_000, &format!("{word} is out of range"));
    }
    process::exit(42);
}
