# The values must strictly increase in an in-order traversal.
class Solution:
    def isValidBST(self, root: Optional[TreeNode]) -> bool:
        previous = -inf
        node, stack = root, []
        while node or stack:
            while node:
                stack.append(node)
                node = node.left
            node = stack.pop()
            if node.val <= previous:
                return False
            previous = node.val
            node = node.right
        return True
