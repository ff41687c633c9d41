// expect: cycle
TreeNode* mirrorTree(TreeNode* root) { return root->left = root->right = root; }
