"""The expected values are those of the same revisions run with PyTorch in full precision."""

import subprocess
import sys

import numpy as np
import pytest

from interviewer.models.download import prepared
from interviewer.models.encoder import LARGE, SMALL, Encoder, encoder
from interviewer.models.entailment import ENGLISH, LOGITS, MULTILINGUAL, WIDTH, Entailment, entailment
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
    odds = np.exp(entailment(model).read(PAIRS)[:, :LOGITS])
    assert odds / odds.sum(axis=1, keepdims=True) == pytest.approx(np.array(expected), abs=0.05)


def test_earlier_layer_agrees_with_the_original():
    means = entailment(ENGLISH).read(PAIRS[:1])[0, LOGITS + WIDTH :].reshape(2, WIDTH)
    expected = [[0.0670, 0.0340, -0.5094, 0.0194], [0.0646, -0.0099, -0.0083, 0.2415]]
    assert means[:, :4] == pytest.approx(np.array(expected), abs=0.03)


@pytest.mark.parametrize(
    ("model", "expected"),
    [
        (SMALL, [[-0.0048, -0.0007, -0.0496, -0.0065], [0.0100, -0.0622, -0.0358, -0.0111]]),
        (LARGE, [[-0.0022, 0.0996, -0.0043, 0.0250], [0.0248, 0.0375, -0.0070, 0.0040]]),
    ],
)
def test_encoder_agrees_with_the_original(model, expected):
    vectors = encoder(model).embed([PAIRS[0][0], "검색이 훨씬 빨라집니다."])
    assert vectors[:, :4] == pytest.approx(np.array(expected), abs=0.005)


def test_order_and_company_change_no_bit():
    fresh = Entailment(lambda: Network(prepared(ENGLISH)))
    assert np.array_equal(fresh.read(PAIRS[::-1])[::-1], [entailment(ENGLISH).read([p])[0] for p in PAIRS])
    texts = [premise for premise, _ in PAIRS]
    another = Encoder(SMALL.name, 384, lambda: Network(prepared(SMALL)))
    assert np.array_equal(another.embed(texts[::-1])[::-1], encoder().embed(texts))


def test_encoder_reads_past_its_window_and_takes_any_text():
    opening = "We talked for a while. " * 30
    vectors = encoder().embed([opening + "The cat slept.", opening + "Taxes went up.", "", "\ud800 </s>"])
    assert not np.allclose(vectors[0], vectors[1], atol=1e-3)
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-4)
    assert encoder().embed([]).shape == (0, 384)


def test_model_on_disk_needs_neither_the_hub_nor_telemetry():
    prepared(SMALL)
    program = (
        "import os, sys; from interviewer.models.encoder import encoder; encoder().embed(['a']);"
        "print('huggingface_hub' in sys.modules, os.environ['ORT_DISABLE_TELEMETRY'])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["False", "1"]
