// expect: solution.c:6
typedef int Tally;
Tally* tallyCreate(int start) { return NULL; }
void tallyAdd(Tally* obj, int amount) {}
int tallyCurrentSum(Tally* obj) { return 0; }
void tallyFree(Tally* obj) { *obj = 0; }
