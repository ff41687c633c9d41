// expect: solution.c:2: error: ListNode must have the fields of
struct ListNode { int data; struct ListNode* next; };
struct ListNode* reverseList(struct ListNode* head) { return head; }
