struct Tally {
    sum: Cell<i32>,
}

/** Methods may take either receiver. */
impl Tally {
    fn new(start: i32) -> Self {
        Self { sum: Cell::new(start) }
    }

    fn add(&self, amount: i32) {
        self.sum.set(self.sum.get() + amount);
    }

    fn current_sum(&mut self) -> i32 {
        *self.sum.get_mut()
    }
}

/**
 * A comment like this one ends LeetCode's stub, with nothing to document.
 */
