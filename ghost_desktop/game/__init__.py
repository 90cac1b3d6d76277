"""What is legal and who lost: rules, moves, rounds, matches."""
