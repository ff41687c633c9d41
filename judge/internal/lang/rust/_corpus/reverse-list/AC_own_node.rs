pub struct ListNode {
    pub val: i32,
    pub next: Option<Box<ListNode>>,
    notes: HashMap<i32, i32>,
}

impl ListNode {
    fn new(val: i32) -> Self {
        ListNode { val, next: None, notes: HashMap::new() }
    }
}

impl Solution {
    pub fn reverse_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut reversed = None;
        while let Some(mut node) = head {
            head = std::mem::replace(&mut node.next, reversed);
            reversed = Some(node);
        }
        reversed
    }
}
