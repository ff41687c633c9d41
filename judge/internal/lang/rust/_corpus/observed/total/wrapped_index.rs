impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        let (all, mut sum) = (&numbers[..], 0);
        for i in 0..all.len() {
		sum += numbers[i] - all[i - 1]; // finding: exception | `all[-1]`, but `all` has 2 elements, 0 to 1; a `usize` | 回绕
        }
        sum
    }
}
