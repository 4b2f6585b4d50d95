package derive

// KeepRowsAtOnce has the graph keep rows without waiting for a revision to settle.
func (g *Graph) KeepRowsAtOnce() { g.rows.Settle = 0 }
