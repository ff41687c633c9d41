impl Solution {
    pub fn negate_grid(grid: &mut Vec<Vec<i32>>) {
        grid.iter_mut().flatten().for_each(|n| *n = -*n);
    }
}
