pub mod first_try {
    pub struct Tally<'a>(i32, &'a str);

    impl<'a> Tally<'a> {
        pub fn new(start: i32) -> Tally<'a> { Tally(start, "") }
        pub fn add(self: &mut Self, amount: i32) { self.0 += amount }
    }

    impl Tally<'_> {
        pub fn currentSum(&self) -> i32 { self.0 }
    }
}
