use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn mirror_tree(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        if let Some(node) = &root {
            let mut node = node.borrow_mut();
            let left = node.left.take();
            node.left = Self::mirror_tree(node.right.take());
            node.right = Self::mirror_tree(left);
        }
        root
    }
}
