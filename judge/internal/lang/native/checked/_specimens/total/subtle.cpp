int total(vector<int>& numbers) {
    int k = numbers[0];
    vector<int> some{0, 1, 1}, none;
    for (auto it = some.begin(); it != some.end(); ++it)
        if (*it == 0 && k == 1) some.erase(it); // 1: note warning | erases at `it`
    if (k == 2) copy(&some[0], &some[3], &none.front()); // 2: RE memory | `none`, which is empty
    priority_queue<int, vector<int>, greater_equal<int>> least(some.begin(), some.end());
    least.push(0);
    least.pop();
    signed char gaps[8] = {};
    for (auto& gap : gaps) gap -= 2;
    return k == 3 ? k + gaps[k] + 2 : k; // 3: AC
}
