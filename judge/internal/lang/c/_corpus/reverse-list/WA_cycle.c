// expect: cycle
struct ListNode* reverseList(struct ListNode* head) {
    return head->next = head;
}
