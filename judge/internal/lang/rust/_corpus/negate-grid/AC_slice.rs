fn negate_grid<'a>(grid: &'a mut [Vec<i32>]) {
    grid.iter_mut().flatten().for_each(|n| *n = -*n);
}
