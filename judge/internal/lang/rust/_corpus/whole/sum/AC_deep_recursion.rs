use std::hint::black_box;

fn total(words: &mut std::str::SplitWhitespace) -> i64 {
    let frame = [0u8; 200];
    let Some(word) = words.next() else { return 0 };
    black_box(&frame);
    word.parse::<i64>().unwrap() + total(words) + black_box(&frame)[0] as i64
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let sum = total(&mut text.split_whitespace());
    std::thread::spawn(move || println!("{}", 2 * sum - total(&mut text.split_whitespace()))).join().unwrap();
}
