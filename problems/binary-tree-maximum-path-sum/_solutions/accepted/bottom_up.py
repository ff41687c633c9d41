# Go through a breadth-first listing backwards, so that children come before parents.
class Solution:
    def maxPathSum(self, root: Optional[TreeNode]) -> int:
        nodes = [root]
        for node in nodes:  # The loop also reaches what it appends.
            nodes.extend(child for child in (node.left, node.right) if child)

        best = root.val
        gain = {None: 0}
        for node in reversed(nodes):
            left, right = gain[node.left], gain[node.right]
            best = max(best, left + node.val + right)
            gain[node] = max(0, node.val + max(left, right))
        return best
