# Mistake: Climbs one ancestor at most before it attaches a right child.
# 错误：连接右孩子之前，最多只向上回溯一个祖先。
class Solution:
    def buildTree(self, preorder: List[int], inorder: List[int]) -> Optional[TreeNode]:
        root = TreeNode(preorder[0])
        stack, i = [root], 0
        for val in preorder[1:]:
            node = TreeNode(val)
            if stack[-1].val == inorder[i]:
                stack.pop().right = node
                i += 1
            else:
                stack[-1].left = node
            stack.append(node)
        return root
