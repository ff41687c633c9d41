impl Solution {
    pub fn reverse_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut done = None;  // step 1: head = {val=1,next={val=2,next={val=3,next=null}}}
        while let Some(mut node) = head {
            head = node.next.take();  // step 1: done = null; node.val = 1
            node.next = done;
            done = Some(node);  // step 2: node = {val=2,next={val=1,next=null}}; head.val = 3
        }
        done
    }
}
