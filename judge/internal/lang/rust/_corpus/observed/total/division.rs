impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        let count = numbers[0] - 1;
        numbers[1] % count // finding: exception | divides by `count` | 除以了 `count`
    }
}
