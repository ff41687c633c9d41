impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        "对拍"[..numbers.len()].len() as i32 // finding: exception | middle of a character | 字节
    }
}
