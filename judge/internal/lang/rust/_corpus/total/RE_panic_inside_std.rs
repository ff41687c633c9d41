// expect: capacity overflow
// expect: solution.rs:4
fn total(numbers: Vec<i32>) -> i32 {
    let table = "ab".repeat((numbers[0] - 2) as usize);
    std::hint::black_box(table).len() as i32
}
