"""What is good: the solver, the opponent and the coach."""
