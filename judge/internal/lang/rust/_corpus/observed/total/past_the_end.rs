impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        let mut grid = vec![vec![0; numbers.len()]; 3];
        for i in 0..=numbers.len() {
            /* 表格 */ grid[1][i] = numbers[i / 2]; // finding: exception | writes `grid[1][2]`, but `grid[1]` has 2 elements | 只有 2 个元素
        }
        grid[1].iter().sum()
    }
}
