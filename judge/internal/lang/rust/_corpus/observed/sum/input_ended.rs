use std::io::*;
fn main() {
    let text = read_to_string(stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<i64>().unwrap(); // finding: format | input has ended | 已经读完
    println!("{}", (0..4).map(|_| next()).sum::<i64>());
}
