from collections import Counter
from hashlib import sha256

from generator.engine.streams import Stream


def test_a_stream_is_the_documented_hash_of_seed_labels_and_counter():
    stream = Stream(7, "sky", 12)
    for counter in range(5):
        digest = sha256(f"7\x1fsky\x1f12\x1f{counter}".encode()).hexdigest()
        assert stream.die(20) == int(digest, 16) % 20 + 1


def test_a_branch_is_the_same_however_much_its_parent_has_drawn():
    used = Stream(1, "party")
    used.die(6)
    assert used.branch("name").below(10**30) == Stream(1, "party", "name").below(10**30)


def test_labels_do_not_run_together():
    assert Stream(1, "ab", "c").below(10**30) != Stream(1, "a", "bc").below(10**30)


def test_weights_are_respected():
    stream = Stream(1)
    counts = Counter(stream.weighted_index([1, 0, 3]) for _ in range(8000))
    assert counts[1] == 0
    assert 1850 < counts[0] < 2150


def test_every_order_is_equally_likely():
    stream = Stream(1)
    counts = Counter("".join(stream.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert all(880 < count < 1120 for count in counts.values())
