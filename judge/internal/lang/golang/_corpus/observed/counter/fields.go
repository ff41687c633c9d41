type Tally struct{ sum int }

func Constructor(start int) Tally { return Tally{start} } // covered // returns: {sum=5}

func (this *Tally) Add(amount int) {
	this.sum += amount // step 2: this = {sum=7}; amount = -9
}

func (t Tally) CurrentSum() int { return t.sum } // steps: 2 // returns: 7; -1
