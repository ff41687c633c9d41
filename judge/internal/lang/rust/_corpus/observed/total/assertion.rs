impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        assert!(numbers.len() > 5, "too few"); // finding: exception | `too few` | `too few`
        0
    }
}
