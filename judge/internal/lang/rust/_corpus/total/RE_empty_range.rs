// expect: solution.rs:4:24: cannot sample empty range
use rand::Rng;
fn total(numbers: Vec<i32>) -> i32 {
    rand::thread_rng().gen_range(0, 0)
}
