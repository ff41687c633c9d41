// expect: named current_sum
struct Tally;
impl Tally {
    fn new(start: i32) -> Self { Tally }
    fn add(&self, amount: i32) {}
    fn sum(&self) -> i32 { 0 }
}
