impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        let table = vec![1; numbers.len() - 3]; // finding: exception | far too many elements | 回绕
        std::hint::black_box(table).len() as i32
    }
}
