#ifdef LOCAL
struct ListNode { int val; ListNode* next; };
#endif
class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        ListNode* result = nullptr;
        while (head) {
            result = new ListNode(head->val, result);
            delete exchange(head, head->next);
        }
        return result;
    }
};
