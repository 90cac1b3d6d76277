"""A night in the house: its doors, charms, rooms and summary."""
