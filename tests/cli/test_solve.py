import pytest


@pytest.mark.parametrize(
    ("variant", "min_length", "openings", "positions"),
    [
        ("ghost", 3, "", 80_017),
        ("ghost", 4, "hn", 133_307),
        ("superghost", 3, "isuy", 1_065_773),
        ("superghost", 4, "aisuy", 1_073_259),
        ("superduperghost", 3, "abdeinpstuy", 1_075_132),
        ("superduperghost", 4, "abdeinopstuy", 1_075_890),
    ],
)
def test_the_reference_table(ghost, reference_data, variant, min_length, openings, positions):
    rules = ("--variant", variant, "--min-length", min_length)
    words = ("--dictionary", reference_data / "WORD.LST")
    [found] = ghost("solve", "--json", "--positions", "--endings", *rules, *words).objects
    assert "".join(move for move, verdict in found["moves"].items() if verdict["wins"]) == openings
    assert (found["winning"], found["positions"]) == (bool(openings), positions)
    assert found["endings"]


def test_the_puzzle_ends_in_nyctalopia(ghost, reference_data):
    options = ("--json", "--endings", "--dictionary", reference_data / "WORD.LST")
    [found] = ghost("solve", "n", *options).objects
    assert (found["best"], found["endings"]) == (["ny"], ["nyctalopia"])
    lengths = {move: verdict["letters_left"] for move, verdict in found["moves"].items()}
    assert lengths == {"na": 3, "ne": 3, "ng": 7, "ni": 5, "no": 3, "nu": 3, "ny": 9}
    assert ghost("solve", "nyc", *options).objects == [
        {
            "fragment": "nyc",
            "status": "open",
            "winning": False,
            "moves": {"nyct": {"wins": False, "letters_left": 7}},
            "best": ["nyct"],
            "endings": ["nyctalopia"],
        }
    ]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (" GHÖST ", {"fragment": "ghost", "status": "word"}),
        ("nt", {"fragment": "nt", "status": "dead"}),
        ("ghostly", {"fragment": "ghostly", "status": "word", "passed_word": "ghost"}),
        ("x" * 500, {"fragment": "x" * 500, "status": "dead"}),
    ],
)
def test_a_word_or_a_dead_fragment_is_won_and_has_no_moves(ghost, listing, typed, expected):
    run = ghost("solve", typed, "--json", *listing("ghost ghostly nth"))
    assert run.objects == [{**expected, "winning": True, "moves": {}, "best": []}]


def test_a_fragment_past_a_word_is_judged_as_it_stands(ghost, listing):
    [found] = ghost("solve", "ghostl", "--json", *listing("ghost ghostly")).objects
    assert (found["status"], found["best"], found["passed_word"]) == ("open", ["ghostly"], "ghost")


def test_the_readable_table(ghost, listing):
    run = ghost("solve", "st", "--endings", "--positions", *listing("stop start"))
    assert run.out.splitlines() == [
        "ST is open.",
        "With best play, the player to move wins.",
        "",
        "Move  Result  Letters left",
        "sta   loses              3",
        "sto   wins               2  best",
        "",
        "Endings: stop",
        "",
        "Positions reachable in play: 6",
    ]


def test_a_position_of_several_boards(ghost, listing):
    words = listing("photo phoenix tips tiptoe")
    assert ghost("solve", "PHO tip", "--json", *words).objects == [
        {
            "fragment": "pho tip",
            "status": "open",
            "winning": True,
            "moves": {
                "pho tips": {"wins": False, "letters_left": 1},
                "pho tipt": {"wins": True, "letters_left": None},
                "phoe tip": {"wins": True, "letters_left": None},
                "phot tip": {"wins": True, "letters_left": None},
            },
            "best": ["pho tipt", "phoe tip", "phot tip"],
        }
    ]
    for position, status, winning in (("phot zz", "open", False), ("tips pho", "word", True)):
        (found,) = ghost("solve", position, "--json", *words).objects
        assert (found["status"], found["winning"]) == (status, winning)
    assert "phoe tip" in ghost("solve", "pho tip", *words).out
    assert ghost("solve", "a b c d", *words).status == 2
