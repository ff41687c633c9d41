#![allow(dead_code)]
#![deny(warnings, missing_docs)]
#![forbid(unsafe_code)]
//! A whole program.

pub struct Solution;

impl Solution {
    pub fn total(numbers: Vec<i32>) -> i32 {
        numbers.iter().sum()
    }
}

fn main() {
    panic!("{}", Solution::total(vec![1, 2]));
}

#[cfg(test)]
mod tests {
    use super::*;
    struct ListNode;

    #[test]
    fn total() {
        assert_eq!(Solution::total(vec![1, 2]), 3);
    }
}
