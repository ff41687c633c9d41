fn solve() {
    let mut i = 0u64;  // covered
    while i < 5 {  // spins
        i *= 2;  // spins  // covered
    }
    println!("{}", i);  // not covered
}

fn main() {
    std::thread::Builder::new().stack_size(1 << 24).spawn(solve).unwrap().join().unwrap();
}
