import pytest

PERFECT = ("play", "--json", "--level", 10)


def ending(fragment, loser, reason, word=None):
    return {"event": "round", "fragment": fragment, "loser": loser, "reason": reason, "word": word}


def test_a_round_of_letters_and_whole_fragments(ghost, listing):
    run = ghost(*PERFECT, *listing("hem hemlock"), typed=["H", "hem", " o\r", "k"])
    turns = [{"event": "turn", "fragment": fragment} for fragment in ("", "he", "heml", "hemloc")]
    assert run.objects == [*turns, ending("hemlock", "human", "word", "hemlock")]
    assert (run.status, run.err) == (0, "")


@pytest.mark.parametrize(
    ("options", "typed", "last"),
    [
        ((), "i !", ending("ig", "human", "conceded")),
        ((), "i ?", ending("ig", "human", "wrong-challenge", "iguana")),
        ((), "i x !", ending("igx", "human", "bluff")),
        ((), "i u n", ending("iguana", "computer", "word", "iguana")),
        (("--no-bluffs",), "i x", ending("igx", "human", "dead")),
    ],
)
def test_each_way_to_lose(ghost, listing, options, typed, last):
    assert ghost(*PERFECT, *options, *listing("iguana"), typed=typed.split()).objects[-1] == last


def test_a_refused_answer_costs_nothing(ghost, listing):
    typed = ["z", "", "?", "zoo", "stop", "zzzz", "ZYMURGY"]
    events = ghost("play", "--json", "--vocabulary", 1, *listing("stop zymurgy"), typed=typed)
    asked = {"event": "challenged", "fragment": "z"}
    assert events.objects[1:-1:2] == [asked] * 6
    assert [event["event"] for event in events.objects[2:-1:2]] == ["refused"] * 5
    assert events.objects[-1] == ending("z", "computer", "wrong-challenge", "zymurgy")


@pytest.mark.parametrize("slip", ["", "7", "?", "ab", "+a", "ж", "ß", "\x00", "a" * 5000])
def test_it_asks_again_after_a_slip(ghost, listing, slip):
    events = ghost(*PERFECT, *listing("stop"), typed=[slip, "!"]).objects
    assert [event["event"] for event in events] == ["turn", "refused", "turn", "round"]


@pytest.mark.parametrize(
    ("variant", "typed", "made"),
    [
        ("superghost", "x", "opx"),
        ("superghost", "xop", "xop"),
        ("superghost", "x+", "xop"),
        ("superduperghost", "pox", "pox"),
        ("superduperghost", "~x", "pox"),
        ("superduperghost", "x~", "xpo"),
    ],
)
def test_adding_at_the_start_and_reversing(ghost, listing, variant, typed, made):
    run = ghost(*PERFECT, "--variant", variant, *listing("stop"), typed=["p", typed])
    assert run.objects[-1] == {"event": "challenged", "fragment": made}


@pytest.mark.parametrize(
    ("first", "seen"), [("human", ["", "s", ""]), ("computer", ["s", "", "s"])]
)
def test_the_opener_alternates(ghost, listing, first, seen):
    events = ghost(*PERFECT, "--first", first, "--rounds", 3, *listing("stop"), typed="!!!").objects
    assert [event["fragment"] for event in events if event["event"] == "round"] == seen


def test_rounds_are_independent_and_outlast_a_match(ghost, listing):
    options = ("--vocabulary", 1, "--rounds", 12, *listing("stop zymurgy"))
    events = ghost("play", "--json", *options, typed=["z", "zymurgy", "!"] * 6).objects
    reasons = [event["reason"] for event in events if event["event"] == "round"]
    assert reasons == ["wrong-challenge", "conceded"] * 6


def test_a_seed_repeats_the_computers_choices(ghost):
    options = ("play", "--json", "--rounds", 20, "--seed")
    first, again, other = (ghost(*options, seed, typed="!" * 20).out for seed in (1, 1, 2))
    assert first == again != other


def test_a_person_is_told_what_happens(ghost, listing):
    out = ghost("play", "--level", 10, *listing("stop"), typed=["s", "3", "o"]).out
    for line in (
        "Reaper added T.",
        "Fragment: S T\nAdd a letter, ? to challenge, or ! to concede: ",
        "“3” is not a letter",
        "Reaper lost by completing “stop”.",
        "Score: you 1, Reaper 0.",
    ):
        assert line in out


DEALT = (*PERFECT, "--openings", "dealt")


def test_dealt_rounds_go_through_the_deck_and_the_first_move_alternates(ghost, listing):
    run = ghost(*DEALT, "--rounds", 4, *listing("planet plump stream stump"), typed=["!"] * 4)
    asked, rounds = run.objects[::2], run.objects[1::2]
    deals = [event["deal"] for event in rounds]
    assert sorted(deals[:2]) == sorted(deals[2:]) == ["pl", "st"]
    assert [event["fragment"][:2] for event in asked] == deals
    assert [len(event["fragment"]) for event in asked] == [2, 3, 2, 3]


def test_the_computer_can_move_first_after_the_deal(ghost, listing):
    run = ghost(*DEALT, "--first", "computer", *listing("planet plump"), typed=["n", "t"])
    assert run.objects[-1] == ending("planet", "human", "word", "planet") | {"deal": "pl"}


def test_a_deal_cannot_be_challenged(ghost, listing):
    run = ghost("play", "--openings", "dealt", *listing("planet plump"), typed=["?", "!"])
    assert "The deal is PL." in run.out
    assert "nothing to challenge" in run.out


def test_a_list_without_deals_says_so(ghost, listing):
    run = ghost(*DEALT, *listing("planet"))
    assert (run.status, run.out) == (2, "")
    assert "has no openings to deal" in run.err


TWIN = ("--boards", 2, "--openings", "dealt")


def test_a_called_round_on_two_boards(ghost):
    first = ghost(*PERFECT, *TWIN, "--first", "call", "--seed", 1, typed=["x", "first"]).objects
    deal = first[0]["fragment"]
    assert [event["event"] for event in first] == ["call", "refused", "call", "turn"]
    assert first[-1]["fragment"] == deal
    left, right = deal.split(" ")
    for reply in (f"{left} {right}q", f"{right}q"):
        typed = ["first", "q", f"{left}q {right}q", reply, "!"]
        run = ghost(*PERFECT, *TWIN, "--first", "call", "--seed", 1, typed=typed)
        assert [event["event"] for event in run.objects].count("refused") == 2
        assert run.objects[-2:] == [
            {"event": "challenged", "fragment": f"{right}q"},
            ending(f"{right}q", "human", "bluff") | {"deal": deal},
        ]


def test_every_round_is_called_and_second_lets_the_computer_start(ghost):
    options = ("--openings", "dealt", "--first", "call", "--rounds", 3)
    events = ghost(*PERFECT, *options, typed=["second", "!"] * 3).objects
    assert [event["event"] for event in events] == ["call", "turn", "round"] * 3
    assert all(
        turn["fragment"][:-1] == call["fragment"]
        for call, turn in zip(events[::3], events[1::3], strict=True)
    )


@pytest.mark.parametrize(
    ("options", "why"),
    [
        (("--boards", 2), "need --openings dealt"),
        (("--first", "call"), "need --openings dealt"),
        (("--boards", 4, "--openings", "dealt"), "1 to 3"),
    ],
)
def test_boards_and_the_call_are_refused_where_they_cannot_be_played(ghost, options, why):
    run = ghost("play", *options)
    assert run.status == 2
    assert why in run.err
