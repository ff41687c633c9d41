impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        fn add(numbers: &[i32], at: usize) -> i32 {
            let rest = add(std::hint::black_box(numbers), at + 1); // finding: exception | `add` calls itself | 不断调用自己
            std::hint::black_box(rest) + numbers[at]
        }
        add(&numbers, 0)
    }
}
