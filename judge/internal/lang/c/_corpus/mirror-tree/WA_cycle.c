// expect: cycle
struct TreeNode* mirrorTree(struct TreeNode* root) {
    return root->left = root->right = root;
}
