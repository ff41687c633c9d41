// Mistake: Seeds with the time on every call, so the answer changes only once a second.
// 错误：每次调用都用当前时间重设种子，所以答案每秒才变一次。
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
