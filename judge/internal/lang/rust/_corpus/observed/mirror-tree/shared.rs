impl Solution {
    pub fn mirror_tree(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        if let Some(shared) = &root {  // step 1: root.left = {val=2,left=null,right={val=4,left=null,right=null}}
            let mut node = shared.borrow_mut();
            let left = node.left.clone();  // step 1: node is root; shared is root
            node.left = Self::mirror_tree(node.right.take());  // step 1: left is root.left  // step 2: @depth = 2
            node.right = Self::mirror_tree(left);
        }
        root
    }
}
