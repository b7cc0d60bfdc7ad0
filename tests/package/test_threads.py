"""What threads share. `scripts/test-free-threaded` runs these with no GIL too."""

from concurrent.futures import ThreadPoolExecutor

import dominokit as dk
from dominokit.env import VectorEnv
from tables import play_to_the_end

THREADS = 4


def on_threads(work):
    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(work, range(THREADS)))


def any_move(view, rng):
    return rng.choice(view.legal_moves())


def test_a_stream_gives_each_word_once():
    shared, alone = dk.Stream(1), dk.Stream(1)
    words = on_threads(lambda _: [shared.word() for _ in range(20_000)])
    expected = [alone.word() for _ in range(20_000 * THREADS)]
    assert sorted(word for each in words for word in each) == sorted(expected)


def test_one_game_is_played_on_by_many():
    start = dk.Game(dk.Block(), 2, seed=3)
    ends = on_threads(lambda _: dk.encode(play_to_the_end(start, "learned")))
    assert set(ends) == {dk.encode(play_to_the_end(start, "learned"))}


def test_python_players_on_threads_give_the_same_results():
    def run(**where):
        return dk.simulate(dk.Draw(), [any_move, "classic"], games=400, seed=0, **where)

    with ThreadPoolExecutor(THREADS) as pool:
        assert run(executor=pool, chunk=10) == run()


def test_an_environment_is_stepped_by_one_thread_at_a_time():
    env = VectorEnv(dk.Block(), [None, "first"], 8)
    env.reset(0)
    expected = env.actions_of("classic").tolist()
    answers = on_threads(lambda _: {tuple(env.actions_of("classic")) for _ in range(200)})
    assert answers == [{tuple(expected)}] * THREADS
