struct ListNode {
    int val;
    struct ListNode *next;
    ListNode(int x) : val(x), next(NULL) {}
};
ListNode* reverseList(ListNode* head) {
    ListNode* result = NULL;
    while (head) {
        swap(head->next, result);
        swap(head, result);
    }
    return result;
}
