// expect: named tallyCurrentSum
typedef int Tally;
Tally* tallyCreate(int start) { return NULL; }
void tallyAdd(Tally* obj, int amount) {}
int tallySum(Tally* obj) { return 0; }
