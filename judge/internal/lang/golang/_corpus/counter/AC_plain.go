type Tally struct{ sum int }

func Constructor(start int) Tally { return Tally{start} }
func (t *Tally) Add(amount int)   { t.sum += amount }
func (t *Tally) CurrentSum() int  { return t.sum }
