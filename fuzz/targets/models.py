"""Models' files, damaged in their labels, their headers and their bytes. What opens must play."""

import json
import struct

import dominokit as dk
from invariants import may_refuse
from source import Source

WORDS = ("F32", "F16", "pips", "run_length", "draw", "shape", "layers.1.bias", "trunk.2.weight")
SOUND = dk.Model(dk.Block(), ["pips", "next_stuck"], [([[1, 2], [3, 4]], [0, 1]), ([[1, -1]], [0])])
WITH_A_TRUNK = dk.Model.learned(dk.Block())


def check(source: Source) -> None:
    with may_refuse(dk.BadModel):
        model = dk.Model._from_bytes(damaged_file(source))
        assert dk.Model._from_bytes(model._native.to_bytes()) == model
        start = dk.Game(dk.Rules.named(model.game), 2, seed=source.below(256)).position()
        assert start.rollout(dk.Stream(0), model).result
        assert model.evaluate(start.view(0)).chances


def damaged_file(source: Source) -> bytes:
    file = (WITH_A_TRUNK if source.one_in(2) else SOUND)._native.to_bytes()
    end = 8 + struct.unpack_from("<Q", file)[0]
    header = json.loads(file[8:end])
    if source.one_in(2):
        label = source.damaged(json.loads(header["__metadata__"]["dominokit"]), WORDS)
        header["__metadata__"]["dominokit"] = json.dumps(label)
    for _ in range(source.below(3)):
        header = source.damaged(header, WORDS)
    text = json.dumps(header).encode()
    file = struct.pack("<Q", len(text)) + text + file[end:]
    at, count = len(file) - source.below(len(file)), source.below(9)
    return file[:at] + source.take(count) + file[at + count + source.one_in(8) :]
