import pytest

import generator


def source(*tables):
    return "kind: handout\ntables:\n" + "".join(f"  - {table}\n" for table in tables)


@pytest.mark.parametrize(
    ("keys", "die", "rows"),
    [
        ("rows: [a, b, c]", "d3", [(1, 1, "a"), (2, 2, "b"), (3, 3, "c")]),
        ("die: d6, rows: [a, b]", "d6", [(1, 3, "a"), (4, 6, "b")]),
        ("die: d66, rows: [a, b]", "d66", [(11, 36, "a"), (41, 66, "b")]),
        ("rows: [{text: a, weight: 3}, b]", "d4", [(1, 3, "a"), (4, 4, "b")]),
        ("rows: [{roll: 2-4, text: b}, {roll: 1, text: a}]", "d4", [(1, 1, "a"), (2, 4, "b")]),
        ("rows: [1-3: a, 4: b]", "d4", [(1, 3, "a"), (4, 4, "b")]),
        ("die: d2-2, rows: [-1: a, 0: b]", "d2−2", [(-1, -1, "a"), (0, 0, "b")]),
        (
            "rows: {01-09: no, 010–99: 1:30, 00: 010}",
            "d100",
            [(1, 9, "no"), (10, 99, "1:30"), (100, 100, "010")],
        ),
        ("rows: {1 to 4: a, 5+: b}", "d6", [(1, 4, "a"), (5, 6, "b")]),
        ("rows: {2-9: a, 10+: b}", "2d6", [(2, 9, "a"), (10, 12, "b")]),
        ("die: d8, rows: {3 or less: a, 4+: b}", "d8", [(1, 3, "a"), (4, 8, "b")]),
        ("rows: {'1,3': a, 2: b}", "d3", [(1, 1, "a"), (2, 2, "b"), (3, 3, "a")]),
        ("columns: [X, Y], rows: [[a, b], [c]]", "d2", [(1, 1, "a · b"), (2, 2, "c")]),
        ("columns: [X, Text], rows: [{text: b, x: a}]", "d1", [(1, 1, "a · b")]),
    ],
)
def test_every_form_of_row(load, keys, die, rows):
    (table,) = load(source(f"{{id: t, {keys}}}"))["tables"]
    assert table["die"] == die
    assert [(row["low"], row["high"], row["text"]) for row in table["rows"]] == rows


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ("die: d10, rows: {1-2: a, 6-9: b}", "no row for 3–5 and 10 on d10"),
        ("rows: {1-4: a, 3-6: b}", "1–4 and 3–6 overlap on 3–4"),
        ("rows: {1: a, 2: b, 2: c}", "two rows overlap on 2"),
        ("rows: {4-1: a}", "runs backwards"),
        ("rows: {one: a}", "is not a roll"),
        ("rows: {5-9: a}", "cannot tell which die"),
        ("die: d6, rows: [a, b, c, d]", "cannot share evenly"),
        ("rows: [1: a, b]", "has no roll"),
        ("rows: []", "no rows"),
        ("rows: [Rats: six]", "must be in quotes"),
        ("columns: [X], rows: [[a, b]]", "2 cells"),
        ("rows: ['[[injuris]]']", 'did you mean "injuries"'),
        ("rows: ['[[injuries: x]]']", "no column"),
        ("rows: ['[[1001d6]]']", "the limit is 1,000"),
        ("rows: ['[[t]]']", "cycle: t → t"),
        ("rows: {1-100001: a}", "100,000 sides"),
        ("die: 900d900, rows: [a]", "too many results"),
        (f"rows: [[{'a,' * 51}]]", "50 columns"),
        ("lenient: true, die: d6, rows: {7: a}", "rolls no row"),
    ],
)
def test_faults_say_what_is_wrong(problems, keys, complaint):
    (found,) = problems(source(f"{{id: t, {keys}}}"))
    assert found.startswith("3: ")
    assert complaint in found
    assert "warning" not in found


def test_all_problems_come_at_once_at_their_lines(problems):
    found = problems("""
        kind: handout
        tables:
          - id: a
            titel: A
            rows:
              1-3: x
              3-4: "[[d0]]"
          - id: b
            die: d4
            rows:
              1-4: x
              9: y
          - id: B
            rows: [x]
    """)
    assert [problem.split(":")[0] for problem in found] == ["4", "7", "7", "12", "13"]


def chain(length, row, end="end"):
    links = (f"{{id: t{n}, rows: ['{row.replace('@', f'[[t{n + 1}]]')}']}}" for n in range(length))
    return source(*links, f"{{id: t{length}, rows: ['{end}']}}")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (chain(2, "@", "[[t0]]"), "t0 → t1 → t2 → t0"),
        (chain(300, "@"), "nested over 20 deep"),
        (chain(12, "@@@@"), "over 1,000 dice"),
        (chain(3, "@@@@", "long " * 200), "over 50,000 characters"),
        (source("{id: t, lenient: yes, rows: {1: '[[600d6]]', 1-2: '[[600d6]]'}}"), "1,000 dice"),
    ],
    ids=["cycle", "depth", "dice", "text", "overlap"],
)
def test_nested_rolls_are_bounded(problems, text, complaint):
    assert any(complaint in problem and "warning" not in problem for problem in problems(text))


def test_inline_rolls_tables_and_columns(write):
    path = write(
        source(
            "{id: t, rows: ['[[d1+2]] [[Big Beasts: mood]] [[ big-beasts ]], [[6-in-6]]']}",
            "{id: big-beasts, columns: [Kind, Mood], rows: [[elk, shy]]}",
        )
    )
    assert generator.roll("t", source=path) == [{"roll": 1, "text": "3 shy elk · shy, yes"}]


def test_a_users_table_shadows_a_bundled_one(write):
    path = write(source("{id: Injuries, rows: [A stubbed toe]}"))
    assert generator.roll("injuries", source=path)[0]["text"] == "A stubbed toe"


def test_a_row_may_roll_on_a_table_several_times(write):
    outer = '{id: pack, rows: ["[[d2+1 x finds: Goods]]"]}'
    path = write(source(outer, "{id: finds, columns: [Goods, Worth], rows: [[salt, 2p]]}"))
    rolled = {it["text"] for it in generator.roll("pack", 40, seed=1, source=path)}
    assert rolled == {"salt, salt", "salt, salt, salt"}
    assert generator.load(path)["tables"][0]["rows"][0]["cells"] == ["`d2+1 × [Finds: Goods]`"]


def test_repeated_rolls_count_towards_the_limit(write):
    path = write(source('{id: pack, rows: ["[[d9999 × finds]]"]}', "{id: finds, rows: [salt]}"))
    assert "take over 1,000 dice" in str(*generator.check(path))
