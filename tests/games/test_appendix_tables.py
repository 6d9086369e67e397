"""Each bundled roll table against the book's: its die, its ranges, and a word from each row."""

import re

import pytest

BOOK = {
    "injuries": "d20; 1-4 bruise; 5-7 scar; 8-9 concussion.*WIL; 10-11 cracked rib.*DEX;"
    "12-13 torn muscle.*STR; 14-15 gear.*shield.*armour.*weapon.*half; 16 skull.*d6.*WIL;"
    "17 ribs.*d6.*DEX; 18 bleeding.*d6.*STR; 19 limb.*limbs; 20 gravely.*die",
    "limbs": "d4; 1 left arm; 2 right arm; 3 left leg; 4 right leg",
    "madness-immediate": "d20; 1-4 shudder; 5-7 scream; 8-10 flail; 11-13 panic.*2-in-6;"
    "14-15 frenzy.*WIL; 16-17 blindness.*rest; 18-19 paralysis.*damage; 20 faint.*rest",
    "madness-prolonged": "d20; 1-4 nightmares; 5-7 hallucinations; 8-10 muteness;"
    "11-13 phobia.*impaired; 14-15 paranoia.*WIL; 16-17 dizziness.*DEX; 18-19 weakness.*STR;"
    "20 stupor",
    "magic-mishaps": "d100; 1-4 day.*smells; 5-8 wear.*colours; 9-12 size.*DEX;"
    "13-16 eyes.*colours; 17-20 day.*eyes; 21-24 hair.*colours; 25-28 bald; 29-32 year.*hair;"
    "33-36 colours.*months.*d12; 37-40 growths.*months.*d12; 41-43 minute; 44-46 stunned;"
    "47-49 unconscious; 50-52 invisible.*hour; 53-55 ears; 56-58 deaf; 59-61 bellow; 62-64 mute;"
    "65-67 hour.*invisible; 68-70 blinded; 71-72 smoke; 73-74 lose.*HP; 75-76 regain.*HP;"
    "77-78 twice.*STR.* advantage.*up; 79-80 half.*STR.*disadvantage.*down; 81-82 sixteenth;"
    "83-84 tongue; 85-86 fangs; 87-88 tail; 89-90 horns; 91 gills; 92 hooves; 93 talons.*d6;"
    "94 armour 1; 95 rises by 1.*20; 96 falls by 1.*3; 97 gain.*body-parts; 98 lose.*body-parts;"
    "99 fire.*d6.*d6; 100 stone",
    "colours": "d12; 1 white; 2 grey; 3 black; 4 red; 5 brown; 6 orange; 7 yellow; 8 green;"
    "9 sky blue; 10 ultramarine; 11 violet; 12 magenta",
    "body-parts": "d12; 1 tooth; 2-4 finger; 5-6 arm; 7-9 toe; 10-11 foot; 12 eye",
    "smells": "d4; 1 mint; 2 garlic; 3 vinegar; 4 sulphur",
    "growths": "d4; 1 fur; 2 scales; 3 feathers; 4 spines",
    "ability-scores": "d6; 1-2 STR; 3-4 DEX; 5-6 WIL",
    "going-astray": "d4; 1 lost; 2 circles; 3 meandering.*half; 4+ on course",
    "gale-damage": "d8; 1 wrecked.*half; 2 mast; 3 oars.*half; 4 sail.*half; 5-6 overboard.*d6;"
    "7-8 fine",
    "sky": "d20; 1-4 clear; 5-8 cloudy; 9-12 overcast; 13-14 drizzle or fog; 15-18 rain or snow;"
    "19-20 storm or snowstorm",
    "temperature": "d6; 1 colder; 2-5 normal; 6 warmer",
    "wind-force": "d20; 1-2 calm; 3-6 breeze; 7-14 average; 15-18 strong; 19-20 gale",
    "wind-direction": "d8; 1-3 adverse; 4-5 side; 6-8 favourable",
}


@pytest.mark.parametrize("name", BOOK)
def test_a_table_is_the_books(load, name):
    die, *rows = (item.strip() for item in BOOK[name].split(";"))
    table = load(f"kind: handout\nsections: [table: {name}]")["tables"][0]
    assert table["die"] == die
    for row, expected in zip(table["rows"], rows, strict=True):
        label, pattern = expected.split(" ", 1)
        assert row["label"] == label.replace("-", "–")
        assert re.search(pattern, row["text"], re.IGNORECASE), row["text"]


@pytest.mark.parametrize("name", ["injuries", "magic-mishaps", "madness-immediate"])
def test_a_rolled_list_leaves_nothing_to_roll(load, name):
    data = load(f"kind: handout\nsections: [{{roll: {name}, times: 1000}}]")
    texts = {result["text"] for result in data["sections"][0]["results"]}
    # Talons are a die that the character keeps, not one to roll now.
    unrolled = [text for text in texts if re.search(r"\[|\bd\d|-in-", text)]
    assert [text for text in unrolled if "talons" not in text] == []
