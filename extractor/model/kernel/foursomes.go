package kernel

// AVX2 adds four products in 16 bits before it widens them: of each eight inputs, those at 0, 1, 4
// and 5, and those at 2, 3, 6 and 7. The training code rounds weights so that these sums fit.
// Other weights give the same result, in four passes.
const (
	foursome = 4
	// An activation is at most 255, and 255 * 128 fits in 16 bits.
	foursomeLimit = 128
)

// fitShortSums reports whether each foursome's positive weights stay within the limit, and its negative ones too.
func fitShortSums(weights []int8) bool {
	for ; len(weights) >= 2*foursome; weights = weights[2*foursome:] {
		w := (*[2 * foursome]int8)(weights)
		if !fits(int(w[0]), int(w[1]), int(w[4]), int(w[5])) || !fits(int(w[2]), int(w[3]), int(w[6]), int(w[7])) {
			return false
		}
	}
	return true
}

func fits(a, b, c, d int) bool {
	positive := max(a, 0) + max(b, 0) + max(c, 0) + max(d, 0)
	return positive <= foursomeLimit && positive-(a+b+c+d) <= foursomeLimit
}

// oneOfEachFoursome makes each row four rows, end to end, that add up to it.
func oneOfEachFoursome(weights []int8, in int) []int8 {
	spread := make([]int8, foursome*len(weights))
	for at, w := range weights {
		row, i := at/in, at%in
		member := i%2 + i/4%2*2
		spread[(row*foursome+member)*in+i] = w
	}
	return spread
}
