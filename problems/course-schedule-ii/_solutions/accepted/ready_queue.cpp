// Queue each course as soon as it waits for nothing.
class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        vector<int> waiting(numCourses);
        for (const auto& pair : prerequisites) {
            unlocks[pair[1]].push_back(pair[0]);
            waiting[pair[0]]++;
        }

        // The part of order from index taken onward is the queue.
        vector<int> order;
        for (int course = 0; course < numCourses; course++) {
            if (waiting[course] == 0) order.push_back(course);
        }
        for (size_t taken = 0; taken < order.size(); taken++) {
            for (int course : unlocks[order[taken]]) {
                if (--waiting[course] == 0) order.push_back(course);
            }
        }
        if (order.size() < waiting.size()) return {};
        return order;
    }
};
