"""Takes new scores up through the levels, and rolls the HP."""

from dataclasses import dataclass

from generator.rules.dice import Dice
from generator.rules.rpg import advancement
from generator.rules.rpg.characters.options import Feature
from generator.rules.rpg.characters.wishes import Wishes
from generator.rules.rpg.creation import SCORES, Scores
from generator.rules.streams import Stream


@dataclass(frozen=True)
class Step:
    """One level. The best HP roll counts; `favour` is `hp` or the score that Fortune raised."""

    hp_rolls: list[int]
    risen: list[str]
    favour: str | None


def grow(
    scores: Scores,
    wishes: Wishes,
    features: list[Feature],
    rules: advancement.Figures,
    stream: Stream,
) -> tuple[Scores, list[Step]]:
    """A stated score is the one reached, so it stays as it is."""
    steps = []
    for level in range(1, max(wishes.level, 1) + 1):
        branch = stream.branch(level)
        feature = features[level - 1] if level <= len(features) else None
        is_promotion = level == 1 and wishes.is_promoted
        dice = wishes.method.hp if level == 1 else rules.hp
        hp_stream = branch.branch("hp")
        count = 1 + is_promotion + bool(feature and feature.hardy)
        hp_rolls = [dice.roll(hp_stream) for _ in range(count)]
        rising = rules.rising(scores, branch) if level > 1 else []
        if is_promotion:
            rising = rules.rising_on_promotion(scores, branch)
        risen = [name for name in rising if name not in wishes.scores]
        scores = advancement.raised(scores, risen)
        favour = None
        if wishes.fortune and feature and level > len(wishes.features):
            room = [n for n in SCORES if n not in wishes.scores and scores[n] < rules.highest_score]
            favour = _favour(wishes, feature, dice, max(hp_rolls), room)
            hp_rolls += [dice.roll(hp_stream)] if favour == "hp" else []
            scores = advancement.raised(scores, [favour])
        steps.append(Step(hp_rolls, risen, favour))
    return scores, steps


def _favour(wishes: Wishes, feature: Feature, dice: Dice, hp: int, room: list[str]) -> str:
    """Another HP roll after a poor one, else a point of the Feature's own score."""
    if not room or (wishes.hp is None and 2 * hp < dice.lowest + dice.highest):
        return "hp"
    return next((name for name in room if name == feature.favours), room[0])
