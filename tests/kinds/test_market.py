import pytest


def source(*goods, keys="settlement: town", top=""):
    """The first of the goods is on line 7."""
    listed = "".join(f"        - {good}\n" for good in goods)
    keys = keys.replace(", ", "\n      ")
    return f"kind: handout\n{top}\nsections:\n  - market:\n      {keys}\n      goods:\n{listed}"


@pytest.fixture
def market(load):
    return lambda *goods, **options: load(source(*goods, **options))["sections"][0]


def many(keys):
    return [f"{{name: Lot {number}, {keys}}}" for number in range(900)]


@pytest.mark.parametrize(
    ("settlement", "chances"),
    [("Village", "2 1 1 0 0 0 0"), ("town", "4 3 3 2 1 0 0"), ("city", "6 5 5 4 3 2 1")],
)
def test_the_chance_falls_at_each_tenfold_price(market, settlement, chances):
    prices = ["99s 9p", "1g", "9g 99s", "10g", "100g", "1000g", "10000g"]
    goods = [f"{{name: Gem, price: {price}}}" for price in prices]
    found = market(*goods, keys=f"settlement: {settlement}")["goods"]
    assert [good["chance"] for good in found] == [f"{x}-in-6" for x in chances.split()]


@pytest.mark.parametrize(
    ("keys", "buyers", "barters"),
    [("price: 50s", 4 / 6, 2 / 6), ("price: 50s, magic: true", 16 / 36, 3 / 6)],
)
def test_buyers_and_barter_come_as_often_as_the_rules_say(market, keys, buyers, barters):
    goods = market(*many(keys))["goods"]
    sold = [good for good in goods if good["buyer"]]
    assert len(sold) / len(goods) == pytest.approx(buyers, abs=0.05)
    assert sum(good["barter"] for good in sold) / len(sold) == pytest.approx(barters, abs=0.06)
    unsold = [good for good in goods if not good["buyer"]]
    assert {good["months"] for good in unsold} == set(range(1, 7))
    assert not any(good["offers"] for good in unsold)


@pytest.mark.parametrize(("top", "quarter"), [("", 12), ("rules: {selling: {round_up: on}}", 13)])
def test_offers_are_a_quarter_a_half_and_the_whole(market, top, quarter):
    [good] = market("{name: Cup, price: 5s}", keys="settlement: city", top=top)["goods"]
    assert [offer["pennies"] for offer in good["offers"]] == [quarter, 25, 50]
    assert good["barter"] is False


@pytest.mark.parametrize(("sort", "pip"), [("scroll", 10), ("consumable", 100), ("Rod", 1000)])
def test_magic_is_priced_by_a_d10_and_its_circle(market, sort, pip):
    goods = market(*many(f"magic: {sort}, circle: 3")[:150])["goods"]
    assert {good["pennies"] for good in goods} == {3 * pip * roll for roll in range(1, 11)}


@pytest.mark.parametrize(
    ("wil", "rolls", "odds"),
    [
        (10, ["11–20", "1–10", ""], ["50%", "50%", "0%"]),
        (11, ["12–20", "2–11", "1"], ["45%", "50%", "5%"]),
        (20, ["20", "11–19", "1–10"], ["5%", "45%", "50%"]),
    ],
)
def test_the_sellers_wil_gives_the_rolls_for_each_offer(market, wil, rolls, odds):
    results = market("{name: Cup, price: 5s}", keys=f"settlement: town, wil: {wil}")["results"]
    assert [result["rolls"] for result in results] == rolls
    assert [result["odds"] for result in results] == odds


def test_more_goods_or_another_market_move_no_roll(market, load):
    wands = many("magic: wand")[:20]
    alone = market(*wands)["goods"]
    assert market("{name: Cup, price: 5s}", *wands)["goods"][1:] == alone
    city = "sections:\n  - market: {settlement: city, goods: [{name: Cup, price: 5s}]}\n"
    assert load(source(*wands).replace("sections:\n", city))["sections"][1]["goods"] == alone


@pytest.mark.parametrize("change", ["name: Saltby", "visit: 2"])
def test_another_place_or_visit_has_new_buyers_but_the_same_worth(market, change):
    wands = many("magic: wand")[:20]
    first = market(*wands)["goods"]
    second = market(*wands, keys=f"settlement: town, {change}")["goods"]
    assert [good["rolls"] for good in first] != [good["rolls"] for good in second]
    assert [good["pennies"] for good in first] == [good["pennies"] for good in second]


@pytest.mark.parametrize(
    ("good", "message"),
    [
        ("{name: Cup}", "needs a `price`"),
        ("{name: Sword, magic: true}", "needs a `price`"),
        ("{name: Cup, price: 12}", "not a sum of money"),
        ("{name: Cup, price: 1g, circle: 2}", "goes with `magic`"),
        ("{name: Roll, magic: scrol}", 'did you mean "scroll"?'),
        ("{name: Roll, magic: scroll, circle: 6}", "at most 5"),
    ],
)
def test_bad_goods_are_one_error_on_their_line(problems, good, message):
    [problem] = problems(source(good))
    assert problem.startswith("7: ")
    assert message in problem


def test_an_unknown_settlement_does_not_hide_other_problems(problems):
    found = problems(source("{name: Cup}", keys="settlement: twon"))
    assert 'did you mean "town"?' in found[0]
    assert "needs a `price`" in found[1]


@pytest.mark.parametrize(
    "top", ["columns: 1", "columns: 2", "columns: 3\ndense: true", "columns: 4\nlandscape: true"]
)
def test_the_page_prints_each_offer_and_refusal(printed, top):
    goods = [
        "{name: A cup of beaten silver with the arms of the old reeves on its lid, price: 80s}",
        "{name: Wand, magic: wand, circle: 2}",
        "{name: Throne, price: 12345g 67s 8p}",
    ]
    rules = "rules: {selling: {settlements: {port: [6, 3]}}}"
    pdf = printed(source(*goods, keys="settlement: port, wil: 13", top=f"{top}\n{rules}"))
    assert pdf.faults() == []
    for words in ("Selling in the port", "20s 40s 80s", "Too dear", "times circle 2"):
        assert words in pdf.text
    assert "a quarter of its worth, a pass gets half its worth" in pdf.text
    assert pdf.text.count("dicepress default") == 1


@pytest.mark.parametrize("columns", [1, 2])
@pytest.mark.parametrize("players", [False, True])
def test_without_working_there_are_offers_but_no_dice_or_marks(printed, columns, players):
    top = f"columns: {columns}\nworking: {players}"
    goods = ["{name: Cup, price: 80s}", "{name: Wand, magic: wand}"]
    text = source(*goods, keys="settlement: city, wil: 13", top=top)
    text = printed(text + "  - {text: A thief, secret: true}\n", players=players).text
    assert "20s 40s 80s" in text
    assert [word for word in ("†", "default", "rolled", "%") if word in text] == []
