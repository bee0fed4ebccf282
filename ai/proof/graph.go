package proof

import (
	"sync"
	"sync/atomic"
)

const (
	wordBytes  = 8
	chunkWords = 1 << 14
	chunkBytes = chunkWords * wordBytes
	// indexShare is the part of a graph's memory that is set aside for its index.
	indexShare = 16
	// mostChunks is what a ref can address.
	mostChunks = 1 << 32 / chunkWords
)

type chunk struct {
	words *[chunkWords]uint64
	used  int
}

// graph holds the nodes of the search for threats. Lines that transpose share a node; stones are only added, so
// there are no cycles. Nodes lie in chunks without pointers, which cost the garbage collector nothing.
// Several solvers may search one graph at once, but nothing may run beside reset, setLimit or reclaim.
type graph struct {
	chunks []chunk
	shards []shard
	// full says that a node has found no room.
	full atomic.Bool

	mu   sync.Mutex // guards the two below, and each chunk's used
	last int        // the chunk that is being filled
	room int        // how many chunks may be filled
}

// shard is a part of the index from keys to nodes: a hash table whose chains run through the nodes.
type shard struct {
	mu    sync.Mutex
	heads []ref
	count int
}

const firstHeads = 1 << 6

// reset empties the graph, which may then grow to so many bytes. shards is a power of two.
func (g *graph) reset(bytes int64, shards int) {
	if len(g.chunks) == 0 {
		g.chunks = []chunk{{words: new([chunkWords]uint64)}}
	}
	clear(g.chunks[1:])
	g.last, g.chunks[0].used = 0, int(firstRef)
	g.node(lost).init(0, refuted, nil)
	g.shards = make([]shard, shards)
	g.setLimit(bytes)
}

// setLimit takes effect at the next reclaim if the graph is larger already.
func (g *graph) setLimit(bytes int64) {
	g.room = int(min(max(1, (bytes-bytes/indexShare)/chunkBytes), mostChunks))
	if more := g.room - len(g.chunks); more > 0 {
		g.chunks = append(g.chunks, make([]chunk, more)...)
	}
	g.full.Store(g.last >= g.room)
}

// bytes is the memory in use.
func (g *graph) bytes() int64 {
	g.mu.Lock()
	defer g.mu.Unlock()
	used := int64(g.last+1) * chunkBytes
	return used + used/indexShare
}

// node returns the words from a node's first on.
func (g *graph) node(r ref) node { return g.chunks[r/chunkWords].words[r%chunkWords:] }

// effort returns what is known of the position that an edge leads to.
func (g *graph) effort(e edge) effort {
	if e.to() == untried {
		return e.guess()
	}
	return g.node(e.to()).effort()
}

func (g *graph) shard(key uint64) *shard { return &g.shards[key>>48&uint64(len(g.shards)-1)] }

// find returns untried for a position that has no node.
func (g *graph) find(key uint64) ref {
	s := g.shard(key)
	s.mu.Lock()
	defer s.mu.Unlock()
	return g.findIn(s, key)
}

func (g *graph) findIn(s *shard, key uint64) ref {
	if s.count == 0 {
		return untried
	}
	r := *s.head(key)
	for r != untried && g.node(r).key() != key {
		r = g.node(r).link()
	}
	return r
}

func (s *shard) head(key uint64) *ref { return &s.heads[key&uint64(len(s.heads)-1)] }

// add returns the node of a position, which another solver may just have made, or untried if the graph is full.
func (g *graph) add(key uint64, e effort, edges []edge) ref {
	s := g.shard(key)
	s.mu.Lock()
	defer s.mu.Unlock()
	r := g.findIn(s, key)
	if r == untried {
		if r = g.allot(headerWords + len(edges)); r != untried {
			g.node(r).init(key, e, edges)
			g.index(s, r)
		}
	}
	return r
}

func (g *graph) allot(words int) ref {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.chunks[g.last].used+words > chunkWords {
		if g.last+1 >= g.room {
			g.full.Store(true)
			return untried
		}
		g.last++
		if g.chunks[g.last].words == nil {
			g.chunks[g.last].words = new([chunkWords]uint64)
		}
	}
	c := &g.chunks[g.last]
	c.used += words
	return ref(g.last*chunkWords + c.used - words)
}

// index enters a node in its shard, which doubles when it holds two nodes for each chain.
func (g *graph) index(s *shard, r ref) {
	push := func(r ref) {
		head := s.head(g.node(r).key())
		g.node(r).setLink(*head)
		*head = r
	}
	if s.count++; s.count > 2*len(s.heads) {
		old := s.heads
		s.heads = make([]ref, max(firstHeads, 2*len(old)))
		for _, each := range old {
			for each != untried {
				next := g.node(each).link()
				push(each)
				each = next
			}
		}
	}
	push(r)
}
