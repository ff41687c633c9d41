impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        let cell = RefCell::new(numbers);
        for number in cell.borrow().iter() {
            cell.borrow_mut().push(*number); // finding: exception | earlier borrow | 之前对它的借用
        }
        0
    }
}
