#[derive(Default)]  // steps: 0
struct Tally { sum: i32 }
impl Tally {
    fn new(start: i32) -> Self {
        Tally { sum: start + Tally::default().sum }
    }
    fn add(&mut self, amount: i32) {
        self.sum += amount;  // step 2: self = {sum=7}; amount = -9
    }  // step 2: self.sum = -2
    fn current_sum(&self) -> i32 { self.sum }  // steps: 2
}
