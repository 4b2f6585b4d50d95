package model

import "hearsay/extractor/model/kernel"

const mentionInner = 512

type mentionHead struct {
	ends, vector *kernel.Linear
	kind         matrix
}

func (l *loader) mentionHead() mentionHead {
	return mentionHead{
		ends:   l.linear("mention.ends", 2*l.width, mentionInner),
		vector: l.linear("mention.vector", mentionInner, l.width),
		kind:   l.table("mention.kind", int(mentionTypes), mentionInner),
	}
}

// vectors gives one row a mention, from its first and last piece and its type.
func (head mentionHead) vectors(w *Workspace, h matrix, spans []span) matrix {
	ends := w.matrix(len(spans), 2*h.width)
	for i, s := range spans {
		copy(ends.row(i), h.row(s.first))
		copy(ends.row(i)[h.width:], h.row(s.last))
	}
	inner := w.apply(head.ends, ends)
	for i, s := range spans {
		add(inner.row(i), head.kind.row(int(s.kind)))
	}
	kernel.GELU(inner.values)
	vectors := w.apply(head.vector, inner)
	for i, s := range spans {
		kernel.Axpy(0.5, h.row(s.first), vectors.row(i))
		kernel.Axpy(0.5, h.row(s.last), vectors.row(i))
	}
	return vectors
}
