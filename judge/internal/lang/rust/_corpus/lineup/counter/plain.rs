struct Tally { sum: i32 }
impl Tally {
    fn new(start: i32) -> Self { Tally { sum: start } } // WA: sum: start => sum: 0
    fn add(&mut self, amount: i32) { self.sum += amount } // WA: += => = // CE: += amount => += start
    fn current_sum(&self) -> i32 { self.sum } // AC: self.sum => self.sum * 1 // CE: self.sum => self.sum;
}
