impl Solution {
    pub fn ends(numbers: Vec<i32>) -> i32 {
        numbers[0] + numbers[numbers.len() - 1]
    }
}
