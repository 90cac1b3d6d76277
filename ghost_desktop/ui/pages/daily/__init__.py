"""Five positions a day, and the streak."""
