"""People find a problem by the words that they use for it."""

import json

import pytest

from judge.problem.catalogue import tracks
from judge.problem.search import matches

ENTRIES = [entry for track in tracks() for entry in track.entries]


def found(query):
    return [entry.name for entry in ENTRIES if matches(entry, query)]


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("F1 score", "micro_f1"),
        ("MCC", "matthews_corrcoef"),
        ("cross entropy", "log_loss"),
        ("cross-entropy", "log_loss"),
        ("k-nn", "knn_classify"),
        ("KNN", "knn_classify"),
        ("k means", "kmeans"),
        ("R²", "r2"),
    ],
)
def test_a_usual_name_finds_its_problem_and_few_others(query, name):
    assert name in found(query)
    assert len(found(query)) <= 12


def test_every_function_and_title_finds_its_own_problem():
    assert all(matches(entry, text) for entry in ENTRIES for text in (entry.title, *entry.keywords))


def test_the_list_fits_two_screens_and_a_search_gives_titles(cli):
    assert len(cli("list").stdout.splitlines()) < 4 * len(tracks())
    assert "Implement Micro-F1" in cli("list", "f1_micro").stdout
    assert "micro_f1" in [each["name"] for each in json.loads(cli("list", "f1", "--json").stdout)]
    assert "No problem matches 'zzz'" in cli("list", "zzz").stderr
