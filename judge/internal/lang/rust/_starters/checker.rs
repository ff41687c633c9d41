// Reads a solution's output on standard input. The arguments are the input file, the answer file and a
// folder for feedback. Exits with 42 to accept, or 43 to reject. Here: the output must be the answer's one word.
use std::{env, fs, io, process};

fn argument(index: usize) -> String {
    env::args().nth(index).unwrap()
}

fn reject(reason: &str) -> ! {
    fs::write(argument(3) + "/teammessage.txt", reason).unwrap();
    process::exit(43)
}

fn main() {
    let answer = fs::read_to_string(argument(2)).unwrap();
    let output = io::read_to_string(io::stdin()).unwrap_or_default();
    if output.split_whitespace().count() != 1 {
        reject("expected exactly one number");
    }
    if output.trim() != answer.trim() {
        reject("the sum is wrong");
    }
    process::exit(42);
}
