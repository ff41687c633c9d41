// expect: itertools
use itertools::Itertools;
fn total(numbers: Vec<i32>) -> i32 { 0 }
