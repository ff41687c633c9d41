impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        numbers.iter().fold(i32::MAX, |sum, n| sum + n) - i32::MAX
    }
}
