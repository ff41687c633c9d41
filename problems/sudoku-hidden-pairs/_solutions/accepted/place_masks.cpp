// In each box, keep the places of each digit as nine bits: a pair is two equal masks.
class Solution {
public:
    vector<vector<int>> pairPlacements(string board) {
        int rows[9] = {}, columns[9] = {}, boxes[9] = {};
        for (int cell = 0; cell < 81; cell++) {
            if (board[cell] == '.') continue;
            int r = cell / 9, c = cell % 9, bit = 1 << (board[cell] - '0');
            rows[r] |= bit;
            columns[c] |= bit;
            boxes[r / 3 * 3 + c / 3] |= bit;
        }

        vector<vector<int>> found;
        for (int box = 0; box < 9; box++) {
            int top = box / 3 * 3, left = box % 3 * 3;
            unsigned places[10] = {};
            for (int i = 0; i < 9; i++) {
                int r = top + i / 3, c = left + i % 3, seen = rows[r] | columns[c] | boxes[box];
                for (int digit = 1; digit <= 9; digit++) {
                    if (board[9 * r + c] == '.' && !(seen >> digit & 1)) places[digit] |= 1 << i;
                }
            }

            unsigned reserved = 0;
            for (unsigned mask : places) {
                if (popcount(mask) == 2 && ranges::count(places, mask) == 2) reserved |= mask;
            }

            // A pair's own digits have nothing left here, so they are never reported.
            for (int digit = 1; digit <= 9; digit++) {
                unsigned rest = places[digit] & ~reserved;
                if (rest == places[digit] || !has_single_bit(rest)) continue;
                int i = countr_zero(rest);
                found.push_back({top + i / 3, left + i % 3, digit});
            }
        }
        ranges::sort(found);
        return found;
    }
};
