package scan

import "sync/atomic"

// Penalty prices a guess by its cells. A cell costs how far its size passes each of
// some thresholds, which is convex, and a guess that cannot win costs a little more.
type Penalty struct {
	at      []uint16
	miss    uint16
	prices  []uint16
	spreads [MaxReplies + 1]atomic.Pointer[[]uint16]
}

// NewPenalty takes up to 15 ascending thresholds from 1, and tabulates the prices up to a size.
func NewPenalty(thresholds []int, miss, largest int) *Penalty {
	p := &Penalty{miss: uint16(miss), prices: make([]uint16, min(max(largest, 255), MaxSet)+1)}
	for _, threshold := range thresholds {
		if threshold >= len(p.prices) {
			break
		}
		p.at = append(p.at, uint16(threshold))
		for size := threshold; size < len(p.prices); size++ {
			p.prices[size] += uint16(size - threshold)
		}
	}
	return p
}

// Of returns the price of one cell.
func (p *Penalty) Of(size int) int { return int(p.prices[size]) }

// spread returns the least price of each number of secrets in so many cells, which is that of equal cells.
func (p *Penalty) spread(cells int) []uint16 {
	if known := p.spreads[cells].Load(); known != nil {
		return *known
	}
	prices := make([]uint16, len(p.prices))
	for secrets := 1; secrets < len(prices); secrets++ {
		size := (secrets - 1) / cells
		prices[secrets] = prices[secrets-1] + p.prices[size+1] - p.prices[size]
	}
	p.spreads[cells].Store(&prices)
	return prices
}
