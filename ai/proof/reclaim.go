package proof

import (
	"iter"
	"math/bits"
)

// reclaim makes room, and reports whether there is enough to go on. It keeps the half of the graph that would cost
// the most to find again, with the whole proof of each win in it. Every ref is void afterwards.
func (g *graph) reclaim() bool {
	const kept = lost // any link but untried, until the new places are known
	for n := range g.all() {
		n.setLink(untried)
	}
	var keep func(n node)
	keep = func(n node) {
		if n.link() != untried {
			return
		}
		n.setLink(kept)
		for e := range g.needed(n) {
			if g.effort(e).prove == 0 {
				keep(g.node(e.to()))
			}
		}
	}
	least := g.leastWorth(int64(g.room) * chunkWords / 2)
	for n := range g.all() {
		if g.worth(n) >= least {
			keep(n)
		}
	}
	g.plan()
	g.redirect()
	g.slide()
	g.full.Store(g.last >= g.room-g.room/8)
	return !g.full.Load()
}

// all yields the nodes in the order of their places. The caller may overwrite those that it has been given.
func (g *graph) all() iter.Seq[node] {
	return func(yield func(node) bool) {
		at := int(firstRef)
		for _, c := range g.chunks[:g.last+1] {
			for at < c.used {
				n := node(c.words[at:])
				if at += headerWords + n.edges(); !yield(n) {
					return
				}
			}
			at = 0
		}
	}
}

// needed yields the edges that still matter: none of a refuted node, and the winning ones of a proven node.
func (g *graph) needed(n node) iter.Seq[edge] {
	return func(yield func(edge) bool) {
		own := n.effort()
		for i := 0; i < n.edges() && own.refute != 0; i++ {
			if e := n.edge(i); (own.prove != 0 || g.effort(e).prove == 0) && !yield(e) {
				return
			}
		}
	}
}

// size is the words that a node needs.
func (g *graph) size(n node) int {
	if !n.effort().settled() {
		return headerWords + n.edges()
	}
	size := headerWords
	for range g.needed(n) {
		size++
	}
	return size
}

// worth grades the work that a node saves for each of its words, on a scale of doublings.
func (g *graph) worth(n node) int { return bits.Len64(n.work() << 8 / uint64(g.size(n))) }

// leastWorth returns the lowest grade at which the nodes of that worth or more fit into so many words.
func (g *graph) leastWorth(words int64) int {
	var sizes [65]int64
	for n := range g.all() {
		sizes[g.worth(n)] += int64(g.size(n))
	}
	least := len(sizes)
	for ; least > 0 && sizes[least-1] <= words; least-- {
		words -= sizes[least-1]
	}
	return least
}

// plan gives each kept node its new place, which is never after its old one.
func (g *graph) plan() {
	next := firstRef
	for n := range g.all() {
		if n.link() == untried {
			continue
		}
		size := ref(g.size(n))
		if next%chunkWords+size > chunkWords {
			next += chunkWords - next%chunkWords
		}
		n.setLink(next)
		next += size
	}
}

// redirect points the needed edges to the new places, and zeroes the others. An edge whose node goes keeps its effort as a guess.
func (g *graph) redirect() {
	var edges []edge
	for n := range g.all() {
		if n.link() == untried {
			continue
		}
		edges = edges[:0]
		for e := range g.needed(n) {
			switch known := g.effort(e); {
			case e.to() == untried:
			case known.refute == 0:
				e = e.leadingTo(lost)
			default:
				e = newEdge(e.cell(), known).leadingTo(g.node(e.to()).link())
			}
			edges = append(edges, e)
		}
		clear(n[headerWords : headerWords+n.edges()])
		for i, e := range edges {
			n[headerWords+i] = uint64(e)
		}
	}
}

// slide moves the kept nodes to their places, and indexes them. It halves their work, so that lines which the search has left give way in time.
func (g *graph) slide() {
	for i := range g.shards {
		clear(g.shards[i].heads)
		g.shards[i].count = 0
	}
	used, last := make([]int, len(g.chunks)), 0
	used[0] = int(firstRef)
	for n := range g.all() {
		place, size := n.link(), headerWords
		if place == untried {
			continue
		}
		for size < headerWords+n.edges() && n[size] != 0 {
			size++
		}
		n[shapeWord], n[loadWord] = uint64(size-headerWords)<<32, n.work()/2
		copy(g.node(place), n[:size])
		g.index(g.shard(g.node(place).key()), place)
		last = int(place / chunkWords)
		used[last] = int(place%chunkWords) + size
	}
	g.last = last
	for i := range g.chunks {
		g.chunks[i].used = used[i]
	}
	clear(g.chunks[max(g.room, last+1):])
}
