// expect: cycle
impl Solution {
    pub fn mirror_tree(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        let node = root.clone()?;
        node.borrow_mut().left = root.clone();
        mem::forget(node.borrow_mut());
        root
    }
}
