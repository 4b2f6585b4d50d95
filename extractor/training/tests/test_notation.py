from random import Random

import pytest
from hearsay_training import corpus, notation
from hearsay_training.augment import Augmenter
from hearsay_training.invented import invent
from hearsay_training.lexicon import forms
from hearsay_training.passage import Mention, Passage
from hearsay_training.stock import Stock

LINE = "[1P Ana Ruiz], a former director of [2O Norvik], said the firm paid [3P Li Wei] on [4D Monday]."
LABEL = ["a R 2 the firm", "= a:2", '1 lead 2 f "director"', "a fund 3 r by 1 @4"]


def words(passage, index):
    return passage.text[passage.mentions[index].start : passage.mentions[index].end]


def stock():
    names = [f"Eva Holm{letter}" for letter in "abcdefghijklmnop"]
    people = [Passage(name, [Mention(0, len(name), "Person")]) for name in names]
    return Stock([*people, Passage("Tern Labs", [Mention(0, 9, "Organization")])])


def test_a_label_becomes_mentions_and_claims():
    passage = notation.example([LINE, *LABEL])
    post, payment = passage.claims
    assert (words(passage, post.s), post.p, post.former) == ("Ana Ruiz", "LEADS", True)
    assert passage.text[slice(*post.post)] == "director"
    assert [words(passage, i) for i in (payment.s, payment.o, payment.by, payment.date)] == [
        "the firm",
        "Li Wei",
        "Ana Ruiz",
        "Monday",
    ]
    assert payment.stance == "reported"
    assert words(passage, passage.mentions[payment.s].antecedent) == "Norvik"


def test_a_charge_is_also_its_partys_step_and_a_payment_keeps_its_act_and_sum():
    line = "The [1O FBI] charged [2P Ana Ruiz] with wire fraud over [3M $5,000] that [4 she] paid to [5P Li Wei]."
    passage = notation.example([line, "= 4:2", '1 charged 2 "wire fraud"', "4 paid 5 a $3"])
    charge, step, payment = passage.claims
    assert (charge.p, charge.act, words(passage, charge.s)) == ("PROSECUTES", "charged", "FBI")
    assert (step.finding, words(passage, step.s)) == ("INVOLVED_IN:charged", "Ana Ruiz")
    assert passage.text[slice(*step.matter)] == "wire fraud"
    assert (payment.p, payment.act, passage.text[slice(*payment.amount)]) == ("FUNDS", "paid", "$5,000")


@pytest.mark.parametrize("line", ["1 lead 9", "1 adores 2", "a R 2 the ship", "1 lead 2 by", "1 settled 2", "1 paid _"])
def test_a_label_that_does_not_fit_is_refused(line):
    with pytest.raises(notation.NotationError):
        notation.example([LINE, line])


def test_swapped_names_keep_their_labels():
    for seed in range(20):
        passage = Augmenter(stock(), Random(seed))(notation.example([LINE, *LABEL]), 1.0)
        post, payment = passage.claims
        assert words(passage, post.s).lower().startswith("ana holm")
        assert passage.text[slice(*post.post)].lower() == "director"
        assert words(passage, payment.date).lower() == "monday"


@pytest.mark.parametrize(
    ("wording", "want"),
    [("supply*", "supplies supplied supplying"), ("ban*", "bans banned banning"), ("flee to", "flees to fled to fleeing to")],
)
def test_verb_forms(wording, want):
    assert " ".join(forms(wording)[form] for form in ("present", "past", "ing")) == want


def test_invented_and_written_examples_are_well_formed():
    random, names = Random(1), stock()
    passages = [invent(names, random) for _ in range(500)] + corpus.written("links") + corpus.written("cases")
    assert {claim.stance for passage in passages for claim in passage.claims} == {"stated", "reported", "alleged", "denied"}
    for passage in passages:
        assert "{" not in passage.text
        assert all(words(passage, i).strip() for i in range(len(passage.mentions)))


def test_a_passage_that_follows_another_keeps_its_labels():
    one = notation.example([LINE, *LABEL])
    both = one.followed_by(one, "\n")
    post, payment = both.claims[2:]
    assert both.claims[:2] == one.claims
    assert [words(both, i) for i in (payment.s, payment.by, payment.date)] == ["the firm", "Ana Ruiz", "Monday"]
    assert both.mentions[both.mentions[payment.s].antecedent].start > len(one.text)
    assert both.text[slice(*post.post)] == "director"
    assert post.post[0] > len(one.text)
