// Seeds with the time on every call, so the answer changes only once a second.
class Solution {
    vector<int> values;

public:
    Solution(ListNode* head) {
        for (; head; head = head->next) values.push_back(head->val);
    }

    int getRandom() {
        srand(time(nullptr));
        return values[rand() % values.size()];
    }
};
