// expect: unclosed delimiter
// expect: solution.rs:5
impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        0 }
