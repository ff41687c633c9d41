impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        return numbers.iter().sum();
    }
}
