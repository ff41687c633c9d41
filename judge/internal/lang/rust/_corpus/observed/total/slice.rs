impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        let end = numbers.len() + 1;
        numbers[1..end].iter().sum() // finding: exception | the range `1..3` of `numbers` | 长度是 2
    }
}
