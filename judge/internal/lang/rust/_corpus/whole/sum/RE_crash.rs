// expect: panicked at solution.rs:4:
// expect: index out of bounds
fn main() {
    println!("{}", std::env::args().collect::<Vec<_>>()[7]);
}
