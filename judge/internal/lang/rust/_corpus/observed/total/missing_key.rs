impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        let seen: HashMap<i32, i32> = HashMap::new();
        seen[&numbers[0]] // finding: exception | `numbers[0]`, which is not in `seen` | 不在 `seen` 中
    }
}
