use std::io::*;
fn main() {
    let mut line = String::new();
    stdin().read_line(&mut line).unwrap();
    let sum: i64 = line.trim().parse().expect("no number"); // finding: exception | several numbers on one line | 多个数
    println!("{sum}");
}
