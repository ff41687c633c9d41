type Tally struct{ sum int }

func Constructor(start int) Tally { return Tally{sum: start} } // WA: sum: start => sum: 0

func (t *Tally) Add(amount int) { t.sum += amount } // WA: += => = // CE: += amount => += start

func (t *Tally) CurrentSum() int { return t.sum } // AC: t.sum => t.sum * 1
