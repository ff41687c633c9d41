// expect: segmentation fault
// expect: solution.rs:4
fn total(numbers: Vec<i32>) -> i32 {
    unsafe { *std::hint::black_box(8 as *const i32) }
}
