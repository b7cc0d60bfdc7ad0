"""The rendered samples, the mixing, and the player with a speaker that is a list."""

import gc
import io
import os
import subprocess
import sys
import threading
import wave

import numpy as np
import pytest

import dominokit as dk
import installed
from dominokit.sounds import KINDS, MOST_CLICKS, TAKES, Sounds, _device, click_times, wav
from dominokit.sounds._mixer import Mixer

RATE = 44_100
MILLISECONDS = {"shuffle": 1100, "draw": 240, "lay": 160, "knock": 300}
every_take = pytest.mark.parametrize("take", range(TAKES))


def frames(milliseconds):
    return round(milliseconds * RATE / 1000)


def heard(kind, take=0):
    with wave.open(io.BytesIO(wav(kind, take))) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32767


def onsets(samples, quiet=40, level=0.25):
    """The milliseconds at which it gets loud, after so many in which it was not."""
    loud = np.flatnonzero(np.abs(samples) > level * np.abs(samples).max()) * 1000 / RATE
    return loud[np.diff(loud, prepend=-np.inf) > quiet]


def centroid(samples):
    power = np.abs(np.fft.rfft(samples)) ** 2
    return np.average(np.fft.rfftfreq(len(samples), 1 / RATE), weights=power)


class Speaker:
    def __init__(self):
        self.opened = self.closed = 0
        self.may_open = threading.Event()
        self.may_open.set()

    def open(self, render):
        assert self.may_open.wait(60)
        self.opened += 1
        self.render = render
        return self.close

    def close(self):
        self.closed += 1

    def hear(self, player, milliseconds):
        player._worker.submit(int).result()
        return self.render(frames(milliseconds))


@pytest.fixture
def speaker(monkeypatch):
    speaker = Speaker()
    monkeypatch.setattr(_device, "open_speaker", speaker.open)
    return speaker


@every_take
@pytest.mark.parametrize("kind", KINDS)
def test_a_take_starts_at_once_ends_in_silence_and_does_not_clip(kind, take):
    samples = heard(kind, take)
    assert len(samples) == frames(MILLISECONDS[kind])
    assert 0.45 < np.abs(samples).max() < 0.85
    assert samples[0] == 0 and onsets(samples)[0] < 2
    assert np.abs(samples[-frames(5) :]).max() < 0.002
    assert abs(samples.mean()) < 0.005


@every_take
def test_each_kind_has_its_own_shape(take):
    shuffle, draw, lay, knock = (heard(kind, take) for kind in KINDS)
    assert [len(onsets(each)) for each in (draw, lay, knock)] == [2, 1, 2]
    assert len(onsets(shuffle, quiet=5)) > 15
    assert np.sum(lay[: frames(40)] ** 2) > 0.95 * np.sum(lay**2)
    assert centroid(knock) < 800 < 1500 < centroid(lay)


def test_takes_differ_and_are_the_same_in_another_process():
    assert len({wav(kind, take) for kind in KINDS for take in range(TAKES)}) == len(KINDS) * TAKES
    code = "import sys, dominokit.sounds as s; sys.stdout.buffer.write(s.wav('draw', 1))"
    assert subprocess.check_output([sys.executable, "-c", code]) == wav("draw", 1)


def test_many_clicks_are_thinned_over_the_same_span():
    assert [click_times(count, 85) for count in range(3)] == [(), (0,), (0, 85)]
    assert click_times(MOST_CLICKS, 10) == tuple(range(0, 80, 10))
    assert click_times(15, 50) == tuple(range(0, 800, 100))


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: wav("boom"), dk.BadValue),
        (lambda: wav("lay", TAKES), dk.BadValue),
        (lambda: click_times(-1, 85), dk.BadValue),
        (lambda: click_times(2, float("nan")), dk.BadValue),
        (lambda: Sounds(volume=1.1), dk.BadValue),
        (lambda: Sounds(muted=True).play("lay", delay=-1), dk.BadValue),
        (lambda: Sounds({"boom": b""}), dk.BadValue),
        (lambda: Sounds(volume="loud"), TypeError),
        (lambda: Sounds({"lay": 3}), TypeError),
    ],
)
def test_bad_arguments(call, error):
    with pytest.raises(error):
        call()


@pytest.mark.parametrize("block", [97, 1323, 9000])
def test_the_mix_is_the_sum_whatever_the_size_of_a_block(block):
    lay, mixer = heard("lay").astype(np.float32), Mixer()
    mixer.render(500, 1)
    mixer.add([(0, lay), (10, lay)])
    mixed = np.concatenate([mixer.render(block, 0.5) for _ in range(0, 9000, block)])
    expected = np.zeros(len(mixed))
    for start in (0, frames(10)):
        expected[start : start + len(lay)] += lay / 2
    assert np.allclose(mixed, expected, atol=1e-6)


def test_a_loud_sum_does_not_clip():
    mixer = Mixer()
    mixer.add([(0, heard("knock").astype(np.float32))] * 24)
    assert 0.9 < np.abs(mixer.render(RATE, 1)).max() < 1


def test_clicks_fall_on_time_in_changing_takes(speaker):
    with Sounds() as player:
        player.play("lay", count=15, gap=100, delay=50)
        mixed = speaker.hear(player, 2000)
    assert onsets(mixed) == pytest.approx(range(50, 1451, 200), abs=2)
    for click in range(MOST_CLICKS):
        take = heard("lay", click % TAKES)
        assert np.allclose(mixed[frames(50 + 200 * click) :][: len(take)], 0.6 * take, atol=1e-4)


def test_volume_and_mute_apply_to_what_is_playing(speaker):
    with Sounds(volume=1) as player:
        player.play("lay", count=3, gap=200)
        peaks = [np.abs(speaker.hear(player, 200)).max()]
        player.volume = 0.25
        peaks.append(np.abs(speaker.hear(player, 200)).max())
        player.muted = True
        peaks.append(np.abs(speaker.hear(player, 200)).max())
    assert peaks == pytest.approx([0.8, 0.2, 0], abs=1e-3)


def test_the_speaker_is_opened_late_and_once_without_making_play_wait(speaker):
    with Sounds(muted=True) as quiet:
        quiet.play("lay")
    speaker.may_open.clear()
    player = Sounds()
    player.play("lay")
    player.play("draw")
    assert speaker.opened == 0
    speaker.may_open.set()
    player.close()
    player.play("lay")
    player.close()
    assert (speaker.opened, speaker.closed) == (1, 1)


def test_a_forgotten_player_gives_the_speaker_back(speaker):
    player = Sounds()
    player.play("lay")
    speaker.hear(player, 1)
    del player
    gc.collect()
    assert speaker.closed == 1


def test_recordings_are_used_and_ours_stand_in_for_those_that_fail(speaker, tmp_path):
    installed.module("miniaudio")
    (tmp_path / "mine.wav").write_bytes(wav("knock", 3))
    recordings = {"lay": [b"junk", tmp_path / "mine.wav"], "draw": "missing.wav", "knock": b""}
    with Sounds(recordings, volume=1) as player:
        for kind, take in ("lay", heard("knock", 3)), *((k, heard(k)) for k in ("draw", "knock")):
            player.play(kind)
            assert np.allclose(speaker.hear(player, 400)[: len(take)], take, atol=1e-4)


def test_miniaudio_pulls_frames_from_the_mixer(monkeypatch):
    miniaudio = installed.module("miniaudio")
    monkeypatch.setattr(_device, "_backends", lambda _: [miniaudio.Backend.NULL])
    asked = threading.Semaphore(0)
    close = _device.open_speaker(lambda count: asked.release() or np.zeros(count, np.float32))
    # A block of the wrong size would have ended the stream at the first.
    assert all(asked.acquire(timeout=60) for _ in range(3))
    close()


@pytest.mark.parametrize("has_extra", [True, False])
def test_nothing_is_loaded_early_and_nothing_is_printed(has_extra, tmp_path):
    code = f"""
import sys
from dominokit.sounds import Sounds
player = Sounds(volume=1e-9)
assert not {{"numpy", "miniaudio"}} & set(sys.modules)
if not {has_extra}:
    sys.modules["miniaudio"] = None
player.play("lay")
player._worker.submit(int).result()
assert "numpy" in sys.modules
player.play("lay")
"""
    env = os.environ | dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), str(tmp_path))
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, env=env)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
