"""Reads the pins that record what really happened on a journey."""

from collections.abc import Sequence

from generator.engine.legs import Record
from generator.kinds.journey.model import JourneyPin
from generator.kinds.journey.travel import Travel
from generator.names import name_key
from generator.problems import Problems

_NO_ENCOUNTER = ("none", "nothing", "no", "false")


def read_records(
    pins: Sequence[JourneyPin], days: Sequence[list[range]], travel: Travel, problems: Problems
) -> dict[int, Record]:
    """Gives each recorded day's record, by its number. `days` are each pin's; a later pin wins."""
    records: dict[int, Record] = {}
    for pin, spans in zip(pins, days, strict=True):
        if is_a_record(pin):
            record = _record(pin, travel, problems)
            for number in (number for span in spans for number in span):
                records[number] = _over(record, records.get(number, Record()))
    return records


def is_a_record(pin: JourneyPin) -> bool:
    return any(map(pin.states, pin.RECORDS))


def _record(pin: JourneyPin, travel: Travel, problems: Problems) -> Record:
    miles = travel.miles_of(pin)
    if pin.rest and (miles or pin.astray):
        message = "a party that rests neither moves nor goes astray; remove one of the two"
        problems.error(pin.at("rest"), message)
    is_none = name_key(pin.encounter) in _NO_ENCOUNTER
    encounter = "" if is_none else pin.encounter or None
    if pin.rest:
        return Record(None, True, False, encounter, pin.note)
    rests = False if miles is not None or pin.astray else pin.rest
    return Record(miles, rests, pin.astray, encounter, pin.note)


def _over(later: Record, earlier: Record) -> Record:
    return Record(
        None if later.rests else earlier.miles if later.miles is None else later.miles,
        earlier.rests if later.rests is None else later.rests,
        earlier.goes_astray if later.goes_astray is None else later.goes_astray,
        earlier.encounter if later.encounter is None else later.encounter,
        " ".join(filter(None, (earlier.note, later.note))),
    )
