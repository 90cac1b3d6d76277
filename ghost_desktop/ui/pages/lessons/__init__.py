"""The Lessons page: a method for each kind of mistake, and exercises to practise it."""
