// Copy the values to a vector, and draw from that.
class Solution {
    vector<int> values;
    mt19937 engine{random_device{}()};

public:
    Solution(ListNode* head) {
        for (; head; head = head->next) values.push_back(head->val);
    }

    int getRandom() { return values[uniform_int_distribution<size_t>(0, values.size() - 1)(engine)]; }
};
