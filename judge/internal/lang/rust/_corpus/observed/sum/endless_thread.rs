// cut
fn solve() {
    let mut i = 0u64;  // covered
    while i < 5 {  // spins  // step 400: i = 0; @function = solve; @depth = 1
        i *= 2;  // spins  // covered
    }
    println!("{}", i);  // not covered
}

fn main() {
    std::thread::Builder::new().stack_size(1 << 24).spawn(solve).unwrap().join().unwrap();
}
