package analysis

// betweenness is Brandes's algorithm, and gives what gonum's does. That one
// keeps its state in maps, and is too slow for a view of thousands of entities.
func (n *network) betweenness() map[int64]float64 {
	size := len(n.nodes)
	neighbours := make([][]int, size)
	for node, others := range n.neighbours {
		for _, other := range others {
			neighbours[node] = append(neighbours[node], int(other.ID()))
		}
	}
	total, routes, share := make([]float64, size), make([]float64, size), make([]float64, size)
	// level is 1 at the start, and 0 for a node that is not reached.
	level, reached := make([]int, size), make([]int, 0, size)
	for start := 0; start < size && n.cancelled() == nil; start++ {
		level[start], routes[start], reached = 1, 1, append(reached[:0], start)
		for i := 0; i < len(reached); i++ {
			node := reached[i]
			for _, next := range neighbours[node] {
				if level[next] == 0 {
					level[next], reached = level[node]+1, append(reached, next)
				}
				if level[next] == level[node]+1 {
					routes[next] += routes[node]
				}
			}
		}
		for i := len(reached) - 1; i > 0; i-- {
			node := reached[i]
			for _, before := range neighbours[node] {
				if level[before] == level[node]-1 {
					share[before] += routes[before] / routes[node] * (1 + share[node])
				}
			}
			total[node] += share[node]
		}
		for _, node := range reached {
			level[node], routes[node], share[node] = 0, 0, 0
		}
	}
	figures := map[int64]float64{}
	for node, figure := range total {
		if figure > 0 {
			figures[int64(node)] = figure
		}
	}
	return figures
}
