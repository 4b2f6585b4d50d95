from base64 import b64decode

import networkx as nx
import pytest
from samples import Sample, predicate, printable


@pytest.mark.parametrize("extension", ["graphml", "gexf"])
def test_networkx_finds_the_graph(sample: Sample, extension: str) -> None:
    graph = (nx.read_graphml if extension == "graphml" else nx.read_gexf)(sample.file(extension))
    assert {node: (data["label"], data["type"], data["articles"]) for node, data in graph.nodes(data=True)} == {
        key: (printable(entity["name"]), entity["type"], entity["documents"]) for key, entity in sample.entities.items()
    }
    edges = {data["linkId"]: (subject, target, data) for subject, target, data in graph.edges(data=True)}
    assert edges.keys() == sample.links.keys()
    for key, link in sample.links.items():
        subject, target, data = edges[key]
        assert (subject, data["predicate"], target) == (link["subject"], predicate(link), link["object"])
        assert (data["status"], data["origins"], data["confidence"]) == (link["status"], link["origins"], link["confidence"])
        assert link["status"] == "stated" or data["label"].startswith(link["status"] + ": ")
        assert (data["review"] == "machine-read") == (not link["confirmed"])
        for field, separator in [("sources", "; "), ("deniers", "; "), ("quotes", "\n"), ("denialQuotes", "\n")]:
            assert data.get(field, "") == printable(separator.join(link.get(field, [])))

    if extension == "graphml":
        places = {data["label"]: (data["x"], data["y"]) for data in graph.nodes.values()}
    else:
        places = {data["label"]: (data["viz"]["position"]["x"], -data["viz"]["position"]["y"]) for data in graph.nodes.values()}
    assert len(set(places.values())) == len(places)
    assert sample.name != "view" or places["Harbour Party"] == (300, -40)


@pytest.mark.parametrize("extension", ["graphml", "gexf"])
def test_gephi_merges_no_links(sample: Sample, extension: str) -> None:
    """gephi/Open.java has listed what Gephi's importers made of the file."""
    edges = {}
    for line in sample.file(extension + ".edges").read_text("utf-8").splitlines():
        key, subject, target, label = line.split(" ")
        edges[key.removeprefix("denied-")] = (subject, target, b64decode(label).decode())
    assert edges.keys() == sample.links.keys()
    for key, link in sample.links.items():
        subject, target, label = edges[key]
        assert (subject, target) == (link["subject"], link["object"])
        assert label and (link["status"] == "stated" or label.startswith(link["status"] + ": "))
