// Deliver the signals in order of time; the first to reach a node settles it.
class Solution {
public:
    int networkDelayTime(vector<vector<int>>& times, int n, int k) {
        vector<vector<pair<int, int>>> links(n + 1);
        for (const auto& link : times) links[link[0]].emplace_back(link[1], link[2]);

        using Signal = pair<int, int>;  // Arrival time and node.
        priority_queue<Signal, vector<Signal>, greater<>> onTheWay;
        onTheWay.emplace(0, k);
        vector<bool> reached(n + 1);
        int remaining = n;
        while (!onTheWay.empty()) {
            auto [now, node] = onTheWay.top();
            onTheWay.pop();
            if (reached[node]) continue;
            reached[node] = true;
            if (--remaining == 0) return now;
            for (auto [target, delay] : links[node]) onTheWay.emplace(now + delay, target);
        }
        return -1;
    }
};
