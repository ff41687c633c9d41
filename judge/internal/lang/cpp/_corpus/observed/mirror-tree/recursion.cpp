class Solution {
public:
    TreeNode* mirrorTree(TreeNode* root) {
        if (!root) return root;  // step 2: root = {val=3,left=null,right=null}; @depth = 2
        TreeNode* left = root->left;  // step 1: root.left.right.val = 4; no left
        root->left = mirrorTree(root->right);  // step 1: left is root.left
        root->right = mirrorTree(left);
        return root;  // step last: root.right.left.val = 4; @depth = 1
    }
};
