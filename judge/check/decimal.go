package check

import (
	"fmt"
	"strconv"
)

// parseDecimal reads a finite decimal number. ParseFloat alone would also take "nan", "inf" and hexadecimal.
func parseDecimal(text []byte) (float64, bool) {
	for _, b := range text {
		if !isDigit(b) && b != '.' && b != '-' && b != '+' && lower(b) != 'e' {
			return 0, false
		}
	}
	number, err := strconv.ParseFloat(string(text), 64)
	return number, err == nil
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// decimal reads a number of any length piece by piece, and keeps only the digits that a double can tell apart.
type decimal struct {
	// The number is 0.digits × 10^(scale ± exponent).
	digits                     []byte
	scale, exponent            int64
	negative, negativeExponent bool
	// previous is the last byte, and 0 at the start.
	previous                                  byte
	hasDigit, hasPoint, hasExponent, isBroken bool
}

const (
	keptDigits = 40
	// An exponent stops growing here, far beyond any scale that digits could make up for.
	hugeExponent = 1 << 50
)

func (d *decimal) write(text []byte) {
	for _, b := range text {
		switch {
		case d.isBroken:
			return
		case isDigit(b) && d.hasExponent:
			d.exponent = min(10*d.exponent+int64(b-'0'), hugeExponent)
		case isDigit(b):
			d.addDigit(b)
		case (b == '-' || b == '+') && d.previous == 0:
			d.negative = b == '-'
		case (b == '-' || b == '+') && lower(d.previous) == 'e':
			d.negativeExponent = b == '-'
		case b == '.' && !d.hasPoint && !d.hasExponent:
			d.hasPoint = true
		case lower(b) == 'e' && d.hasDigit && !d.hasExponent:
			d.hasExponent = true
		default:
			d.isBroken = true
		}
		d.previous = b
	}
}

func (d *decimal) addDigit(b byte) {
	d.hasDigit = true
	if b == '0' && len(d.digits) == 0 {
		if d.hasPoint {
			d.scale--
		}
		return
	}
	if !d.hasPoint {
		d.scale++
	}
	if len(d.digits) < keptDigits {
		d.digits = append(d.digits, b)
	}
}

func (d *decimal) isWhole() bool { return !d.isBroken && !d.hasPoint && !d.hasExponent }

func (d *decimal) value() (float64, bool) {
	if d.isBroken || !d.hasDigit || d.hasExponent && !isDigit(d.previous) {
		return 0, false
	}
	sign, power := "", d.scale+d.exponent
	if d.negative {
		sign = "-"
	}
	if d.negativeExponent {
		power = d.scale - d.exponent
	}
	return parseDecimal(fmt.Appendf(nil, "%s0.%se%d", sign, d.digits, power))
}
