class Solution {
public:
    TreeNode* mirrorTree(TreeNode* root) {
        return root ? new TreeNode(root->val, mirrorTree(root->right), mirrorTree(root->left)) : nullptr;
    }
};
