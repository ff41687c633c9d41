impl Solution {
    pub fn reverse_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut reversed = None;
        while let Some(mut node) = head {
            head = mem::replace(&mut node.next, reversed);
            reversed = Some(node);
        }
        reversed
    }
}
