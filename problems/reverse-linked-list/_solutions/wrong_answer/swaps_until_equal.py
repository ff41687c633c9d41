# Mistake: Swaps values from both ends, and takes equal values for the meeting point.
# 错误：从两端交换节点的值，并把值相等当成了两端相遇。
class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        nodes, node = [], head
        while node:
            nodes.append(node)
            node = node.next
        i, j = 0, len(nodes) - 1
        while i < j and nodes[i].val != nodes[j].val:
            nodes[i].val, nodes[j].val = nodes[j].val, nodes[i].val
            i, j = i + 1, j - 1
        return head
