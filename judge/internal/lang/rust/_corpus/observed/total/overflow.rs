impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        i32::MIN / -numbers[0] // finding: overflow | does not fit its type | 超出了类型的范围
    }
}
