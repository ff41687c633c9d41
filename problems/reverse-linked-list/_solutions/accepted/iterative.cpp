// Move nodes one by one to the front of the reversed part.
class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        ListNode* previous = nullptr;
        while (head) {
            ListNode* rest = head->next;
            head->next = previous;
            previous = head;
            head = rest;
        }
        return previous;
    }
};
