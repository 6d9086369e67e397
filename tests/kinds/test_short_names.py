import random

import pytest

from generator.kinds.calendar.short_names import short_names


@pytest.mark.parametrize(
    ("names", "letters", "short"),
    [
        (["Tuesday", "Thursday", "Rest"], 2, ["Tu", "Th", "Re"]),
        (["Wednesday", "Friday"], 7, ["Wednes.", "Friday"]),
        (["Day of the Sun", "Day of the Moon"], 12, ["Sun", "Moon"]),
        (["Red Day", "Blue Day"], 4, ["Red", "Blue"]),
        (["Day 1", "Day 10"], 2, ["1", "10"]),
        (["Moonday", "Moorday"], 2, ["Mn", "Mr"]),
        (["Cab", "Caa", "Caab"], 2, ["Cb", "Ca", "C2"]),
        (["Market", "Rest", "Market"], 3, ["Mar", "Res"]),
    ],
)
def test_names_keep_the_letters_that_tell_them_apart(names, letters, short):
    assert list(short_names(names, letters).values()) == short


def test_no_two_names_come_out_alike_or_too_long():
    chance = random.Random(1)
    for _ in range(3000):
        spelt = ("".join(chance.choices("aAb ", k=chance.randint(1, 9))) for _ in range(9))
        names = [name.strip() for name in spelt if name.strip()]
        letters = chance.randint(1, 7)
        short = short_names(names, letters)
        assert set(short) == set(names)
        assert len(set(short.values())) == len(short), (names, letters)
        assert all(0 < len(text) <= letters for text in short.values()), (names, letters)
