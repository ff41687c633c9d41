typedef struct {
    int sum;
} Tally;

Tally* tallyCreate(int start) {
    Tally* obj = malloc(sizeof(Tally));
    obj->sum = start;
    return obj;
}

void tallyAdd(Tally* obj, int amount) { obj->sum += amount; }

int tallyCurrentSum(Tally* obj) { return obj->sum; }

void tallyFree(Tally* obj) { free(obj); }
