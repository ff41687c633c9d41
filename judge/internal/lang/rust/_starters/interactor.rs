// Talks with a solution on standard input and output. The arguments are the input file, the answer file
// and a folder for feedback. Exits with 42 to accept, or 43 to reject.
// Here: the input file holds a secret from 1 to 100, to be found in 7 guesses.
use std::{env, fs, io, process};

fn argument(index: usize) -> String {
    env::args().nth(index).unwrap()
}

fn reject(reason: &str) -> ! {
    fs::write(argument(3) + "/teammessage.txt", reason).unwrap();
    process::exit(43)
}

fn main() {
    let secret: i64 = fs::read_to_string(argument(1)).unwrap().trim().parse().unwrap();
    let mut lines = io::stdin().lines().map_while(Result::ok);
    for _ in 0..7 {
        let line = lines.next().unwrap_or_default();
        let Ok(guess) = line.trim().parse::<i64>() else { reject("expected a guess") };
        // println! flushes the reply. Behind a BufWriter, both sides would wait.
        println!("{}", if secret > guess { "higher" } else if secret < guess { "lower" } else { "correct" });
        if guess == secret {
            process::exit(42);
        }
    }
    reject("too many guesses");
}
