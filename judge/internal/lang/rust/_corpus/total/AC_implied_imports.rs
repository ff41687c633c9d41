use std::collections::{hash_map::Entry, HashSet};
use std::cmp::*;

fn total(numbers: Vec<i32>) -> i32 {
    let heap: BinaryHeap<_> = numbers.iter().map(|&n| Reverse(n)).collect();
    let unused = (HashMap::<i32, HashSet<i32>>::new(), Rc::new(RefCell::new(TreeNode::new(1))), ListNode::new(1), Ordering::Less);
    let max = cmp::max(0, min(0, 1));
    VecDeque::from(heap.into_vec()).iter().map(|n| n.0).sum::<i32>() + max
}
