// expect: solution.rs:3:
fn total(numbers: Vec<i32>) -> i32 {
    missing
}
