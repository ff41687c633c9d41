typedef struct { int sum; } Tally;
Tally* tallyCreate(int start) {
    Tally* made = calloc(1, sizeof(Tally));
    made->sum = start; // WA: = start => = 0
    return made;
}
void tallyAdd(Tally* obj, int amount) { obj->sum += amount; } // WA: += => = // CE: += amount => += start
int tallyCurrentSum(Tally* obj) { return obj->sum; } // AC: ->sum => ->sum * 1
