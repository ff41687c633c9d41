use std::io;

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let n: i64 = line.trim().parse().unwrap();
    let (mut rest, mut sum, mut reversed) = (n, 0, 0);
    while rest > 0 {
        sum += rest % 10; // wrong: % => /
        reversed = reversed * 10 + rest % 10;
        rest /= 10; // endless@8: /= 10 => /= 1
    }
    println!("{} {}", sum, reversed); // wrong: {} {} => {}{}
    let mut d = 2;
    while d < n && n % d != 0 { // wrong: != => ==
        d += 1; // endless@15: d += 1; =>
    }
    println!("{}", if d == n { "YES" } else { "NO" });
}
