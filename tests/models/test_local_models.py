"""The expected values are those of the same revisions run with PyTorch in full precision."""

import subprocess
import sys

import numpy as np
import pytest

from interviewer.models.download import prepared
from interviewer.models.encoder import MODEL, Encoder, encoder
from interviewer.models.entailment import ENGLISH, MULTILINGUAL, Entailment, entailment
from interviewer.models.network import Network

PAIRS = [
    (
        "Lookups get much faster since the database no longer has to go through every row.",
        "An index speeds up reads.",
    ),
    ("The customer should listen to me and apologise.", "I listen to the customer."),
    (
        "We moved the ward's handover to the bedside, and errors fell. " * 10 + "Nobody complained.",
        "Somebody complained.",
    ),
]


@pytest.mark.parametrize(
    ("model", "expected"),
    [
        (MULTILINGUAL, [[0.756, 0.223, 0.021], [0.015, 0.575, 0.411], [0.002, 0.013, 0.985]]),
        (ENGLISH, [[0.775, 0.22, 0.005], [0.753, 0.209, 0.038], [0.001, 0.01, 0.989]]),
    ],
)
def test_entailment_agrees_with_the_original(model, expected):
    assert entailment(model).probabilities(PAIRS) == pytest.approx(np.array(expected), abs=0.05)


def test_encoder_agrees_with_the_original():
    vectors = encoder().embed([PAIRS[0][0], "검색이 훨씬 빨라집니다."])
    expected = [[-0.0048, -0.0007, -0.0496, -0.0065], [0.0100, -0.0622, -0.0358, -0.0111]]
    assert vectors[:, :4] == pytest.approx(np.array(expected), abs=0.005)


def test_order_and_company_change_no_bit():
    fresh = Entailment(lambda: Network(prepared(ENGLISH)))
    assert np.array_equal(fresh.read(PAIRS[::-1])[::-1], [entailment(ENGLISH).read([p])[0] for p in PAIRS])
    texts = [premise for premise, _ in PAIRS]
    assert np.array_equal(Encoder().embed(texts[::-1])[::-1], encoder().embed(texts))


def test_encoder_reads_past_its_window_and_takes_any_text():
    opening = "We talked for a while. " * 30
    vectors = encoder().embed([opening + "The cat slept.", opening + "Taxes went up.", "", "\ud800 </s>"])
    assert not np.allclose(vectors[0], vectors[1], atol=1e-3)
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-4)
    assert encoder().embed([]).shape == (0, 384)


def test_model_on_disk_needs_neither_the_hub_nor_telemetry():
    prepared(MODEL)
    program = (
        "import os, sys; from interviewer.models.encoder import encoder; encoder().embed(['a']);"
        "print('huggingface_hub' in sys.modules, os.environ['ORT_DISABLE_TELEMETRY'])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["False", "1"]
