static mut SUM: i32 = 0;
thread_local! { static CALLS: Cell<i32> = Cell::new(1); }

impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        unsafe {
            SUM += numbers.iter().sum::<i32>();
            SUM * CALLS.with(|calls| calls.replace(2))
        }
    }
}
