impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        let mut stack = numbers.clone();
        stack.pop().unwrap() + stack.pop().unwrap() + stack.pop().expect("third") // finding: exception | `stack`, which is empty | 空的
    }
}
