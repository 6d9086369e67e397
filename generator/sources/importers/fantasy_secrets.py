"""Works out what Fantasy Calendar hides from players. In doubt, a thing counts as hidden."""

from generator.names import name_key
from generator.sources.importers.calendars import is_on, whole
from generator.sources.importers.trees import part, parts
from generator.sources.nodes import Mapping


class Hiding:
    """An export's settings and event categories, which can hide its moons, events and dates."""

    def __init__(self, file: Mapping) -> None:
        self._settings = part(file, "static_data", "settings")
        self._today = part(file, "dynamic_data")
        self._categories = [
            *parts(file, "categories"),
            *parts(file, "event_categories"),
            *parts(part(file, "static_data", "event_data"), "categories"),  # in older exports
        ]

    def hides_moon(self, moon: Mapping) -> bool:
        return is_on(self._settings, "hide_moons") or is_on(moon, "hidden")

    def hides_event(self, event: Mapping) -> bool:
        own = part(event, "settings")
        if is_on(self._settings, "hide_events") or is_on(own, "hide") or is_on(own, "hide_full"):
            return True
        return any(
            is_on(part(category, "category_settings"), "hide")
            # A category's `event_settings` are only what its events start with.
            or any(
                is_on(part(category, "event_settings"), key) and not own.text(key)
                for key in ("hide", "hide_full")
            )
            for category in self._categories_of(event)
        )

    def _categories_of(self, event: Mapping) -> list[Mapping]:
        """The categories that an event may be in: all of them, if it names one that is missing.

        An export makes ids from names, so two categories can share one.
        """
        named = event.text("event_category_id") or event.text("category")
        if named in ("", "-1"):
            return []
        matches = [
            category
            for category in self._categories
            if name_key(named) in (name_key(category.text("id")), name_key(category.text("name")))
        ]
        return matches or self._categories

    def hides_date(self, year: int, month: int, day: int) -> bool:
        """Says whether players cannot turn to a date. Its month counts from 0."""
        today = (
            whole(self._today, "year", 1),
            whole(self._today, "timespan"),
            whole(self._today, "day", 1),
        )
        date = (year, month, day)
        if is_on(self._settings, "only_reveal_today") and date > today:
            return True
        page = 2 if is_on(self._settings, "show_current_month") else 1  # a month, or a year
        if self._settings.text("allow_view") and not is_on(self._settings, "allow_view"):
            return date[:page] != today[:page]
        return is_on(self._settings, "only_backwards") and date[:page] > today[:page]
