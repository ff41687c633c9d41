// The i-th node replaces the choice with probability 1/i.
class Solution {
    ListNode* head;

public:
    Solution(ListNode* head) : head(head) {}

    int getRandom() {
        int count = 0, choice = 0;
        for (ListNode* node = head; node; node = node->next) {
            if (rand() % ++count == 0) choice = node->val;
        }
        return choice;
    }
};
