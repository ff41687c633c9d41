struct ListNode* reverseList(struct ListNode* head) {
    ListNode* reversed = NULL;
    while (head) {
        struct ListNode *copy = malloc(sizeof *copy), *rest = head->next;
        *copy = (struct ListNode){head->val, reversed};
        free(head);
        reversed = copy, head = rest;
    }
    return reversed;
}
