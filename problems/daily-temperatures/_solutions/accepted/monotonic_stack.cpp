// Keep a stack of the days that still wait for a warmer one.
class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        int n = temperatures.size();
        vector<int> waits(n);
        stack<int> waiting;
        for (int today = 0; today < n; today++) {
            while (!waiting.empty() && temperatures[waiting.top()] < temperatures[today]) {
                waits[waiting.top()] = today - waiting.top();
                waiting.pop();
            }
            waiting.push(today);
        }
        return waits;
    }
};
