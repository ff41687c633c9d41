// input: [5,-7,9]
const limit = 100

var calls int

func total(numbers []int) int {
	result := 0 // step 1: numbers = [5,-7,9]; no result; @function = total; @depth = 1; @globals = calls
	for _, e := range numbers { // steps: 4
		if e > limit || // covered
			e < -limit { // covered
			return 0 // not covered
		} else if half := e / 2; half > 50 { // steps: 3 // covered
			return half // not covered
		}
		result += e // step 2: e = -7; result = 5; calls = 1; @printed = 2; no half // covered
		calls++
		fmt.Println(e)
	}
	k := 0
	for k < 3 { k++ } // step 3: k = 2 // steps: 4
outer:
	for i := 0; i < 2; i++ { // steps: 3 // step 3: i = 1
		i := "hidden"
		for range i {
			continue outer // step 1: i = "hidden"
		}
	}
again:
	k-- // steps: 3
	switch {
	case k > 5: // covered // steps: 3
		k = 0 // not covered
	case k > 0:
		goto again
	}
	switch v := any(k).(type) {
	case string:
		k = len(v) // not covered
	case int:
		const k = 1
		calls = v + k // step 1: v = 0; no k
	}
	for {
		return result // step 1: result = 7; @printed = 7 // steps: 1
	}
}
