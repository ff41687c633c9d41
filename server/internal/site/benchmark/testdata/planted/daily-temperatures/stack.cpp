class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& t) {
        int n = t.size();
        vector<int> answer(n);
        stack<int> waiting;
        for (int i = 0; i < n; ++i) { // memory@8: i < n => i <= n
            while (!waiting.empty() && t[waiting.top()] < t[i]) { // wrong: while => if ;; memory: !waiting.empty() && =>
                int day = waiting.top();
                waiting.pop(); // endless@8: waiting.pop(); =>
                answer[day] = i - day; // wrong: answer[day] => answer[i]
            }
            waiting.push(i);
        }
        return answer;
    }
};
