// expect: solution.rs:2:
fn main() { 1 + ; }
