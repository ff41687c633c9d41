// expect: cycle
ListNode* reverseList(ListNode* head) { return head->next = head; }
