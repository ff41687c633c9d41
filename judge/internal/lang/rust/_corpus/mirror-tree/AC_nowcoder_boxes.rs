struct Solution {}

impl Solution {
    fn new() -> Self {
        Solution {}
    }

    pub fn mirrorTree(&self, root: Option<Box<TreeNode>>) -> Option<Box<TreeNode>> {
        let node = root?;
        Some(Box::new(TreeNode { val: node.val, left: self.mirrorTree(node.right), right: self.mirrorTree(node.left) }))
    }
}
