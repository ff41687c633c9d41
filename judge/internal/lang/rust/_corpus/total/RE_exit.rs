// expect: exited with code 0
fn total(numbers: Vec<i32>) -> i32 {
    std::process::exit(0)
}
