"""Every live fragment of a word list: the graph, building it, and its cache."""
