class Solution {
public:
    int coinChange(vector<int>& coins, int amount) {
        const int INF = 1e9;
        vector<int> dp(amount + 1, INF); // memory@6@10@13: amount + 1 => amount ;; wrong: INF => 0
        dp[0] = 0; // wrong: = 0 => = 1
        for (int a = 1; a <= amount; a++) { // wrong: <= => <
            for (int c : coins) {
                if (c > a) continue; // wrong: continue => break ;; memory@10: c > a => c > amount
                dp[a] = min(dp[a], dp[a - c] + 1); // wrong: min(dp[a], dp[a - c] + 1) => dp[a - c] + 1
            }
        }
        return dp[amount] >= INF ? -1 : dp[amount];
    }
};
