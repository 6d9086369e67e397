"""The sections' figures against the book's, or against sums done by hand from the book's."""

import pytest

TABLES = {
    "light": """
        Candle|10 ft|5 ft|—
        Torch|30 ft|15 ft|1 hour
        Lantern|30 ft|15 ft|4 hours
        Campfire|30 ft|15 ft|—
        Bonfire|60 ft|30 ft|—""",
    "movement": """
        Clear|40|80|20
        Rugged|30|60|15
        Difficult|20|40|10""",
    "madness": "Insane at|2|3|4|5|6",
    "resources": """
        1|running out|83%|1.2|×1
        2|low|67%|2.7|×d6
        3|**enough**|50%|4.7|×2d6
        4|plenty|33%|7.7|×3d6
        5|excess|17%|13.7|×4d6""",
    "downtime": """
        Novice|1|1–4
        Proven|2|2–8
        Expert|3|3–12
        Veteran|4|4–16
        Master|5|5–20""",
    "character-options": """
        Standard|`3d6`|`d6`
        Balanced|`3d6`|`d6`
        Epic|`2d6+6`|`d4+2`
        Mundane|`2d8+1`|`d6`""",
    "pets": """
        Mutt|8|10|6|2|d4|5s
        Parrot|6|10|6|2|d4|5s
        Monkey|7|14|7|3|d4|—
        Hound|10|10|10|5|d6|50s
        Hawk|8|16|8|5|d6|50s
        Mule|14|10|5|3|—|20s
        Horse|16|12|5|3|—|1g""",
    "equipment": """
        Simple|—|d6|d4|1s
        Martial|d6|d8|d6|10s
        Superior|d8|d10|d8|1g
        Light armour|1|10s
        Full armour|2|1g
        Shield, in one hand|+1|5s""",
    "land-travel": """
        Clear|grassland, plains|20|4
        Rugged|desert, forest, hills|15|3
        Difficult|jungle, mountains, swamp|10|2
        A road|+5
        Forced march|+5
        Large group|−5
        Heavy load|−5
        Harsh weather|−5
        Extreme weather|−10
        Other activity|−10""",
    "miles-a-day": """
        On foot, donkey, mule|20 / 25|15 / 20|10 / 15
        Horse|25 / 30|10 / 15|5 / 10
        Camel, elephant|20 / 25|10 / 15|5 / 10
        Camel in desert|—|15 / 20|—
        Elephant in jungle|—|—|10 / 15
        Cart, carriage, wagon|20 / 25|10 / 15|0 / 5""",
    "mounts": """
        Donkey|¹⁄₁₀|200|1|20s
        Mule|⅛|250|1|20s
        Horse|¹⁄₅|400|2|1g
        Camel|¼|500|2|1g
        Elephant|2|4,000|8|5g
        Cart|1|½|4|30s
        Carriage|2|1|8|60s
        Wagon|4|2|16|1g
        Horse on clear terrain|+5
        Camel in desert|+5
        Elephant in jungle|+5
        Riding on rugged terrain|−5
        Riding on difficult terrain|−5
        Driving on rugged terrain|−5
        Driving on difficult terrain|−10""",
    "horizon": """
        0 ft|sea level|3
        25 ft|a roof or a hill|6
        100 ft|a mast, a treetop or a tower|12""",
    "water-travel": """
        Raft, 100 sq ft|10|2|1|¼|—
        Rowboat|15|3|1|1|50s
        Sailboat|60|12|1|5|15g
        Keelboat|30|6|10|20|25g
        Longship|90|18|50|10|100g
        Sailing ship|90|18|10|100|150g
        Galley|90|18|100|150|200g""",
    "sailing": """
        Calm|×0|×0|×0
        Breeze|×⅓|×⅓|×½
        Average|×½|×½|×1
        Strong|×⅔|×⅔|×1½
        Gale|×0|×0|×2""",
    "sailing-miles": """
        Sailboat|0 / 0 / 0|20 / 20 / 30|30 / 30 / 60|40 / 40 / 90|0 / 0 / 120
        Keelboat|15 / 15 / 15|15 / 15 / 15|15 / 15 / 30|15 / 20 / 45|0 / 0 / 60
        Longship, galley|45 / 45 / 45|45 / 45 / 45|45 / 45 / 90|45 / 60 / 135|0 / 0 / 180
        Sailing ship|0 / 0 / 0|30 / 30 / 45|45 / 45 / 90|60 / 60 / 135|0 / 0 / 180""",
    "air-travel": """
        Small (pixie)|40|8|—|—
        Medium (harpy)|40|8|1|20
        Large (griffon)|80|16|2|40
        Large fast (pegasus)|120|24|2|60
        Huge (dragon)|80|16|8|40
        Magic device (broom)|80|16|2|40
        Magic vehicle (carpet)|40|8|8|20
        Balloon|40|8|1|1|25g
        Airship|40|8|10|10|200g""",
    "measures": """
        Mile|1,760 yards, or 5,280 feet
        Yard|3 feet, or 36 inches
        Foot|12 inches
        Gallon|4 quarts, or 8 pints
        Quart|2 pints, or 32 ounces
        Pint|16 ounces; of water, 1 pound
        Ton|2,000 pounds
        Pound|16 ounces; in coin, 100g, 1,000s or 1,000p""",
}
PHRASES = {
    "damage": ["3 at most", "adds 1 to it, up to +5", "rolls `d4` and no other", "bonus `d12`"],
    "hardcore": ["`d6` STR a turn"],
    "light": ["`d4` fire"],
    "movement": ["1 minute,", "10 ft for every 5 miles", "10 minutes"],
    "madness": ["gain 1 point", "takes 1 point away", "1 or more above your level"],
    "resources": ["usually 3", "above 5", "priced at 1p"],
    "downtime": ["`d4` weeks", "`d6` HP", "up to 20"],
    "character-options": ["from 21", "up to 18", "up to 20"],
    "pets": ["3 adventures"],
    "land-travel": ["8 hours", "is 5 miles", "50 lb", "2 hours", "After 6 days", "`d4` STR"],
    "mounts": ["⅛ ton of", "donkey or mule"],
    "going-astray": ["`d6`"],
    "water-travel": [
        *["12 hours", "half speed", "10 miles", "1p a head", "1s a head for every 5 miles"],
        *["1 ton of cargo, or ½ ton", "¹⁄₁₀ ton"],
        "1 on the keelboat, 2 on the sailing ship and 3 on the galley",
    ],
    "sailing": ["keelboat, longship or galley", "6 hours"],
    "air-travel": ["8 hours", "more than half", "12 hours", "every 2 hours"],
    "weather": ["`d12+8` where it is rainy", "rain, snow or gale", "`d4` damage"],
}


@pytest.fixture
def parts(load):
    return lambda name: load(f"kind: handout\nsections: [section: {name}]")["sections"][0]["parts"]


@pytest.mark.parametrize("name", TABLES)
def test_a_sections_tables(parts, name):
    rows = ["|".join(row) for part in parts(name) for row in part.get("rows", [])]
    assert rows == [line.strip() for line in TABLES[name].strip().splitlines()]


@pytest.mark.parametrize("name", PHRASES)
def test_the_figures_in_a_sections_text(parts, name):
    text = " ".join(" ".join(f"{part.get('text')} {part['note']}" for part in parts(name)).split())
    assert [phrase for phrase in PHRASES[name] if phrase not in text] == []


def test_living_expenses(parts):
    rolls, _, costs = parts("living-expenses")
    assert [row[1].split(" a month")[0] for row in rolls["rows"]] == [
        "`d4` shillings",
        "`d4` × 10 shillings",
        "`d4` guilders",
    ]
    assert costs["rows"] == [
        ["Squalid", "1s–4s", "1s 5p–6s", "5p–2s"],
        ["Adequate", "10s–40s", "15s–60s", "5s–20s"],
        ["Luxury", "1g–4g", "1g 50s–6g", "50s–2g"],
    ]


def test_a_box_of_the_time_tracker_is_ten_minutes(parts):
    clock, lights = parts("time-tracker")
    assert clock["rows"][0][1] == "☐" * 6
    assert {row[0]: len(row[2].split()[0]) for row in lights["rows"]} == {"Torch": 6, "Lantern": 24}
