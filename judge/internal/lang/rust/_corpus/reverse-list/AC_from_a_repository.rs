use super::*;
use crate::util::linked_list::{to_list, ListNode};
#[cfg(test)]
use crate::Solution;
use std::cmp::Ordering;

#[cfg(feature = "local")]
struct Solution;

impl Ord for ListNode {
    fn cmp(&self, other: &Self) -> Ordering {
        self.val.cmp(&other.val)
    }
}

impl PartialOrd for ListNode {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl super::Solution {
    pub fn reverse_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        assert!(ListNode::new(1) < ListNode::new(2).clone());
        let (mut reversed, mut rest) = (None, &head);
        while let Some(node) = rest {
            reversed = Some(Box::new(ListNode { val: node.val, next: reversed }));
            rest = &node.next;
        }
        reversed
    }
}
