package game

import (
	"iter"
	"slices"
	"sync/atomic"
)

const pageSize = 1024

// paged is a list whose clones share its pages until one of them writes, so a
// change to a list of millions copies one page.
type paged[T node | Note] struct {
	pages []*page[T]
	count int
}

type page[T node | Note] struct {
	shared atomic.Bool // atomic, because a snapshot may be cloned on several goroutines
	items  []T
}

func (p *paged[T]) at(i int) T { return p.pages[uint(i)/pageSize].items[uint(i)%pageSize] }

func (p *paged[T]) own(index int) *page[T] {
	if old := p.pages[index]; old.shared.Load() {
		p.pages[index] = &page[T]{items: slices.Clone(old.items)}
	}
	return p.pages[index]
}

// edit returns a pointer that is good until the next add or clone.
func (p *paged[T]) edit(i int) *T { return &p.own(i / pageSize).items[i%pageSize] }

func (p *paged[T]) add(item T) {
	if p.count%pageSize == 0 {
		// Most records are small, so the first page grows as it is needed.
		p.pages = append(p.pages, &page[T]{items: make([]T, 0, min(p.count, pageSize))})
	}
	last := p.own(len(p.pages) - 1)
	last.items = append(last.items, item)
	p.count++
}

func (p *paged[T]) clone() paged[T] {
	for _, page := range p.pages {
		page.shared.Store(true)
	}
	return paged[T]{slices.Clone(p.pages), p.count}
}

// truncate keeps at most count items.
func (p *paged[T]) truncate(count int) {
	if count >= p.count {
		return
	}
	p.pages, p.count = p.pages[:(count+pageSize-1)/pageSize], count
	if used := count % pageSize; used > 0 {
		last := p.own(len(p.pages) - 1)
		last.items = last.items[:used]
	}
}

// unshared yields, in order, the indices in the pages that other does not have in the same place.
func (p *paged[T]) unshared(other *paged[T]) iter.Seq[int] {
	return func(yield func(int) bool) {
		for n, page := range p.pages {
			if n < len(other.pages) && other.pages[n] == page {
				continue
			}
			for i := range page.items {
				if !yield(n*pageSize + i) {
					return
				}
			}
		}
	}
}
