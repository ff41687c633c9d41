// expect: named total
impl Solution {
    pub fn add_up(numbers: Vec<i32>) -> i32 { let total = 0; total }
}
