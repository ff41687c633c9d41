impl Solution {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let mut best = i32::MIN; // wrong: i32::MIN => 0
        let mut run = 0;
        let mut i = 0; // wrong: 0 => 1
        while i < nums.len() {
            if run < 0 { // wrong: run < 0 => nums[i] < 0
                run = 0;
            }
            run += nums[i];
            best = best.max(run); // wrong: best.max(run) => run
            i += 1; // endless@6: += 1 => *= 1
        }
        best
    }
}
