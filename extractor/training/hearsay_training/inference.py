"""Runs the network on one window whose mentions are given."""

import torch
from torch import Tensor

from .batch import spans_of
from .network import Claims, Details, Network, Particulars
from .window import Window, echoes


class Pass:
    def __init__(self, network: Network, window: Window) -> None:
        self.network, self.window = network, window
        self.h = network.encoder(torch.tensor([window.pieces.ids]), torch.tensor([window.pieces.shapes]))
        self.tags: Tensor = network.tags(self.h)[0].float()

    def relate(self) -> Tensor:
        """The logits of each finding for each of the window's pairs. The other heads follow this one."""
        self.spans, _ = spans_of([self.window])
        self.m, self.words = self.network.mention(self.h, self.spans), self.network.pair.word(self.h).float()
        self.s, self.o = torch.tensor(self.window.pairs()).T
        self.pairs = self.network.pair(self.words, self.m, self.spans, self.s, self.o)
        logits: Tensor = self.network.pair.predicates(self.pairs).float()
        return logits

    def antecedent(self, reference: int) -> Tensor:
        """Probabilities for none, then for each mention."""
        ids = self.window.span_ids()
        candidates, echoed = torch.arange(len(self.m))[None], torch.tensor([echoes(ids[reference], ids)])
        logits: Tensor = self.network.antecedent(self.m, self.spans, torch.tensor([reference]), candidates, echoed)[0]
        logits[1 + reference] = -torch.inf
        return logits.softmax(0)

    def details(self, pair: int, finding: int) -> Details:
        s, o = self.s[pair, None], self.o[pair, None]
        around = self.network.pair.surroundings(self.words, self.spans, s, o)
        claims = Claims(s, o, torch.tensor([finding]), self.pairs[pair, None], around)
        details: Details = self.network.detail(self.m, self.spans, claims, torch.arange(len(self.m))[None])
        return details

    def particulars(self, pair: int, details: Details) -> Particulars:
        words = self.network.deed.word(self.h).float()
        sentence = self.network.pair.surroundings(words, self.spans, self.s[pair, None], self.o[pair, None], whole_sentence=True)
        particulars: Particulars = self.network.deed(details.state, sentence)
        return particulars
