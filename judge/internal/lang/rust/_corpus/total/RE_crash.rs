// expect: panicked at solution.rs:6:
// expect: index out of bounds: the len is 2 but the index is 9
// expect: unfinished line
fn total(numbers: Vec<i32>) -> i32 {
    print!("unfinished line");
    numbers[9]
}
