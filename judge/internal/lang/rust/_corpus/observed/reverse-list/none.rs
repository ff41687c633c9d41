impl Solution {
    pub fn reverse_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut node = head.as_ref().unwrap();
        while node.val < 9 {
            node = node.next.as_ref().unwrap(); // finding: exception | `node.next`, which is `None` | 此时它是 `None`
        }
        head
    }
}
