typedef int Tally;
static int sum;
Tally* tallyCreate(int start) { sum = start; return NULL; }
void tallyAdd(Tally* obj, int amount) { sum += amount; }
int tallyCurrentSum(const Tally* obj) { return sum; }
