"""Any world's calendar: its days, leap years, moons and events."""
