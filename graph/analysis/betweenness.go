package analysis

import "slices"

// betweenness is Brandes's algorithm, and gives what gonum's does. That one
// keeps its state in maps, and is too slow for a view of thousands of entities.
func (n *network) betweenness() map[int64]float64 {
	size := len(n.nodes)
	neighbours := make([][]int32, size)
	for node, others := range n.neighbours {
		for _, other := range others {
			neighbours[node] = append(neighbours[node], int32(other.ID()))
		}
	}
	total, routes, share := make([]float64, size), make([]float64, size), make([]float64, size)
	// level is 1 at the start, and 0 for a node that is not reached.
	level, reached := make([]int32, size), make([]int32, 0, size)
	// onward has the edges that lead a level further, in the order in which they were met. They are few among all.
	var onward [][2]int32
	for start := int32(0); int(start) < size && n.cancelled() == nil; start++ {
		level[start], routes[start], reached, onward = 1, 1, append(reached[:0], start), onward[:0]
		for i := 0; i < len(reached); i++ {
			node := reached[i]
			further := level[node] + 1
			for _, next := range neighbours[node] {
				if level[next] == 0 {
					level[next], reached = further, append(reached, next)
				}
				if level[next] == further {
					routes[next], onward = routes[next]+routes[node], append(onward, [2]int32{node, next})
				}
			}
		}
		for _, edge := range slices.Backward(onward) {
			share[edge[0]] += routes[edge[0]] / routes[edge[1]] * (1 + share[edge[1]])
		}
		share[start] = 0
		for _, node := range reached {
			total[node] += share[node]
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
