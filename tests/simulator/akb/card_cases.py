"""What each typical card should do in a tiny game, worked out from its printed meaning."""

from dataclasses import dataclass

from cards.akb.pack import Pack
from tests.cards.akb.effects.card_texts import CARD_TEXTS
from tests.small_packs.builders import event, fame, job, member, pack_of, single, trainee

# All of the first era start in play, the next era can be drawn from turn 2, and no 20 dice roll
# low enough to injure anyone.
SETTINGS = {"starting_influence": 10, "starting_members": 9, "next_era_turn": 1, "injury_dice": 20}


@dataclass
class Case:
    label: str
    claim: str
    pack: Pack
    strategy: str
    odds: list  # each possible ending, with its chance


def case(title, cards, before="", after="", turn=1, by="everyone", ends=None, odds=(), **settings):
    """The card is played once, on `turn`, between the steps `before` and `after`.

    To play a skill is to upgrade its owner.
    """
    label, claim = title.split(" ", 1)
    played = "everyone upgrades" if label.startswith("S") else text(label)
    script = "; ".join(filter(None, ["draw 9 members", before, played, after]))
    settings = SETTINGS | {"turns": turn} | settings
    pack = pack_of(*cards, event(script, enters=turn, once=True), **settings)
    return Case(label, claim, pack, by, list(odds) or [(1, ends)])


def text(label):
    english, _ = CARD_TEXTS[label]
    return english


def give(trait, **amounts):
    return "; ".join(f"everyone [tag={name}] {trait} +{n}" for name, n in amounts.items())


def star(name, label, **attributes):
    """A gold member, and her hall-of-fame card with that skill."""
    return [member(name, rarity="gold"), fame(name, text(label), **attributes)]


def scoop(effect, turn, copies=1):
    return event(effect, f"scoop{turn}", enters=turn, copies=copies, once=True, tags=("文春",))


ANN, BEA, CHO, DAI, EMI, FAY = map(member, ["ann", "bea", "cho", "dai", "emi", "fay"])
GOLD_ANN = member("ann", rarity="gold")
NEXT_BEA, NEXT_CHO = member("bea", "next"), member("cho", "next")
SINGER_ANN, SINGER_BEA = member("ann", sing=1), member("bea", sing=1)
EASY_JOBS = job(copies=9)
ALL_HANDS = single(act=99)  # everyone works, so nobody's fatigue is cleared
A_JOB_EACH_TURN = "from now on { when turn starts { draw 1 job } }"
BENCH_ANN = "everyone [tag=ann] is benched this turn"
FIXED_ROLL_OF_2 = {"injury_dice": 2, "injury_die_sides": 1}

# fmt: off
EVENT_CASES = [
    case("E01 settles three jobs", [ANN, EASY_JOBS], ends={"jobs_done": 3, "influence": [13]}),
    case("E02 settles two to four jobs", [ANN, EASY_JOBS],
         odds=[(2 / 6, {"jobs_done": 2}), (3 / 6, {"jobs_done": 3}), (1 / 6, {"jobs_done": 4})]),
    case("E03 spares one penalty of four", [job(f"job{n}", penalty=n) for n in (0, 1, 2, 4)],
         by="random", odds=[(1 / 4, {"influence": [10 - 7 + n]}) for n in (0, 1, 2, 4)]),
    case("E04 helps every member, once", [ANN, BEA, trainee("tia")], "draw 1 trainee", turns=4,
         ends={"popularity": {"ann": 1, "bea": 1, "tia": 0}}),
    case("E05 keeps one trainee", [trainee("tia"), trainee("uma")], by="random",
         odds=[(1 / 2, {"people": "tia"}), (1 / 2, {"people": "uma"})]),
    case("E05 puts the other back", [trainee("tia"), trainee("uma")], after="draw 1 trainee",
         ends={"people": "tia uma"}),
    case("E06 pays for a popular graduate", [ANN, BEA], give("popularity", ann=4, bea=3),
         odds=[(1 / 2, {"people": "bea", "influence": [12]}),
               (1 / 2, {"people": "ann", "influence": [10]})]),
    case("E07 cashes in the ace", [ANN, BEA, NEXT_CHO], give("popularity", ann=5, bea=1), turn=2,
         ends={"influence": [10, 15], "popularity": {"bea": 1, "cho": 2}}),
    case("E08 takes the least popular white member or a fee", [GOLD_ANN, BEA, CHO],
         give("popularity", bea=1, cho=2), by="random",
         odds=[(1 / 2, {"people": "ann cho", "influence": [10]}),
               (1 / 2, {"people": "ann bea cho", "influence": [8]})]),
    case("E08 gives no credit", [ANN], by="random", starting_influence=1,
         ends={"people": "", "influence": [1]}),
    case("E09 strikes the most popular", [SINGER_ANN, BEA, single(sing=1)],
         give("popularity", ann=3), turns=3,
         odds=[(2 / 6, {"influence": [7, 7, 7], "popularity": {"bea": 0}}),
               (3 / 6, {"influence": [11, 11, 12], "popularity": {"ann": 1, "bea": 0}}),
               (1 / 6, {"influence": [11, 12, 13], "popularity": {"ann": 4, "bea": 0}})]),
    case("E10 costs her popularity or as much influence", [ANN, BEA],
         give("popularity", ann=3, bea=1), by="random",
         odds=[(1 / 4, {"influence": [10], "popularity": {"ann": 0, "bea": 1}}),
               (1 / 4, {"influence": [7], "popularity": {"ann": 3, "bea": 1}}),
               (1 / 4, {"influence": [10], "popularity": {"ann": 3, "bea": 0}}),
               (1 / 4, {"influence": [9], "popularity": {"ann": 3, "bea": 1}})]),
    case("E11 pays yearly for a transfer", [GOLD_ANN, BEA], turns=5,
         ends={"people": "ann", "graduations": 0, "influence": [11, 11, 11, 11, 12]}),
    case("E11 pays nothing without one", [GOLD_ANN], ends={"people": "ann", "influence": [10]}),
    case("E12 tires her for four turns", [ANN, single()], turns=6, popularity_decay=0,
         ends={"popularity": {"ann": 2}, "fatigue": {"ann": 4}}),
    case("E13 upgrades a popular gold member",
         [GOLD_ANN, fame("ann", sing=7), member("bea", rarity="gold"), fame("bea", sing=7)],
         give("popularity", ann=4, bea=3),
         ends={"sing": {"ann": 7, "bea": 0}, "popularity": {"ann": 4, "bea": 3}}),
    case("E13 otherwise helps a gold member", [GOLD_ANN, fame("ann"), BEA],
         give("popularity", ann=3, bea=5),
         ends={"upgraded": {"ann": False, "bea": False}, "popularity": {"ann": 4, "bea": 5}}),
    case("E14 sends any of the uninjured", [ANN, BEA, ALL_HANDS], "everyone [tag=bea] is injured",
         by="random",
         odds=[(1 / 2, {"popularity": {"ann": n, "bea": 0}, "fatigue": {"ann": n, "bea": 0}})
               for n in (0, 1)]),
    case("E14 sends three at most", [ANN, BEA, CHO, DAI],
         after="influence +popularity of everyone", ends={"influence": [13]}),
    case("E15 puts the winner in the single", [SINGER_ANN, SINGER_BEA, single(sing=1)],
         free_assignments=0,
         odds=[(1 / 2, {"popularity": {"ann": 2, "bea": 0}, "fatigue": {"ann": 1, "bea": 0}}),
               (1 / 2, {"popularity": {"ann": 0, "bea": 2}, "fatigue": {"ann": 0, "bea": 1}})]),
    case("E16 levels popularity", [ANN, BEA, CHO, DAI, EMI],
         give("popularity", ann=5, bea=4, cho=3, dai=2, emi=1),
         ends={"popularity": {"ann": 4, "bea": 3, "cho": 4, "dai": 3, "emi": 2}}),
    case("E17 injures by fatigue", [ANN, BEA, CHO], give("fatigue", ann=2, cho=6),
         odds=[(2 / 6, {"injured": {"ann": True, "bea": False, "cho": True}}),
               (4 / 6, {"injured": {"ann": False, "bea": False, "cho": True}})]),
    case("E18 rests two or heals one",
         [ANN, BEA, ALL_HANDS, event("everyone [tag=bea] is injured", "fall", once=True)],
         "everyone fatigue +3", turn=4, by="random",
         odds=[(1 / 2, {"fatigue": {"ann": 0, "bea": 0}, "recovered": {"ann": 0, "bea": 1}}),
               (1 / 2, {"fatigue": {"ann": 3, "bea": 3}, "recovered": {"ann": 0, "bea": 0}})]),
    case("E19 trades a turn for dance", [member("ann", dance=6), single()], turns=2,
         ends={"influence": [10, 11], "dance": {"ann": 7}}),
    case("E19 stops at 7", [member("ann", dance=7)], ends={"dance": {"ann": 7}}),
    case("E20 doubles one single", [member("ann", sing=4, dance=3), single(2, sing=1)], turns=2,
         by="random", odds=[(1 / 2, {"influence": [14, 16]}), (1 / 2, {"influence": [12, 14]})]),
    case("E20 asks more singing", [member("ann", sing=3, dance=3), single(2, sing=1)], turns=2,
         ends={"influence": [10, 12]}),
    case("E20 asks more dancing", [member("ann", sing=4, dance=2), single(2, sing=1)], turns=2,
         ends={"influence": [10, 12]}),
    case("E21 pays in winter", [ANN, BEA], "everyone popularity +6", ends={"influence": [14]}),
    case("E21 costs in spring", [ANN, BEA], "everyone popularity +6", turn=2,
         ends={"influence": [10, 9]}),
    case("E21 counts only five", [ANN, BEA, CHO, DAI, EMI, FAY], "everyone popularity +2",
         ends={"influence": [9]}),
    case("E22 pays half of the best three records", [ANN, BEA, CHO, DAI],
         give("popularity", ann=5, bea=4, cho=2, dai=1) + "; everyone graduates",
         ends={"influence": [15]}),
    case("E23 pays for a young group", [ANN, NEXT_BEA, NEXT_CHO], turn=2,
         ends={"influence": [10, 13]}),
    case("E23 otherwise costs the old guard", [ANN, NEXT_BEA], "everyone popularity +2", turn=2,
         ends={"influence": [10, 10], "popularity": {"ann": 1, "bea": 2}}),
    case("E24 lowers head limits until winter is over",
         [SINGER_ANN, SINGER_BEA, job(sing=2, limit=2, copies=9)], A_JOB_EACH_TURN,
         turn=2, turns=6, ends={"influence": [10, 10, 10, 10, 10, 11]}),
    case("E24 leaves room for one", [ANN, job(limit=1)], after="draw 1 job", ends={"jobs_done": 1}),
    case("E24 makes no new limit", [SINGER_ANN, SINGER_BEA, job(sing=2)], after="draw 1 job",
         ends={"jobs_done": 1}),
    case("E25 cheers the longest-serving", [ANN, NEXT_BEA], turn=2, turns=3,
         ends={"popularity": {"ann": 2, "bea": 0}}),
    case("E25 lets her work two more turns", [SINGER_ANN, NEXT_BEA, single(sing=1)],
         turn=2, turns=5, ends={"influence": [11, 12, 13, 14, 14], "people": "bea"}),
    case("E26 draws a trainee", [trainee("tia")], ends={"people": "tia"}),
    case("E28 may cancel one scoop and nothing else",
         [scoop("influence -3", 2, copies=2), event("influence -1", "rain", enters=2)],
         turns=2, by="random",
         odds=[(3 / 4, {"influence": [10, 6]}), (1 / 4, {"influence": [10, 3]})]),
    # Only when it comes first of three on the blind first turn is there an order to fix.
    case("E29 asks for a new order", [event("nothing", "calm", copies=2)],
         odds=[(1 / 3, {"decisions": 1}), (2 / 3, {"decisions": 0})]),
    case("E30 brings a graduate back for one job, as printed",
         [member("ann", sing=5), job(sing=5, popularity=3, copies=2)],
         "everyone popularity +3; everyone sing -4; everyone graduates", "draw 2 jobs",
         ends={"jobs_done": 1, "jobs_declined": 1, "people": ""}),
    case("E30 does not last", [ANN, EASY_JOBS], f"everyone graduates; {A_JOB_EACH_TURN}", turns=2,
         ends={"jobs_done": 0, "jobs_declined": 1}),
]

SKILL_CASES = [
    case("S01 adds to her single", [*star("ann", "S01"), single()], ends={"influence": [12]}),
    case("S01 adds nothing to another's", [*star("ann", "S01"), BEA, single()], BENCH_ANN,
         ends={"influence": [11]}),
    case("S01 adds nothing to a flop", [*star("ann", "S01"), ALL_HANDS], ends={"influence": [10]}),
    case("S02 spares the others on her jobs", [*star("ann", "S02"), BEA, EASY_JOBS, ALL_HANDS],
         after="draw 3 jobs", ends={"fatigue": {"ann": 3, "bea": 1}}),
    case("S02 spares nobody in her absence", [*star("ann", "S02"), BEA, EASY_JOBS], BENCH_ANN,
         "draw 3 jobs", ends={"fatigue": {"ann": 0, "bea": 2}}),
    case("S03 withstands more fatigue", [*star("ann", "S03"), BEA, ALL_HANDS],
         "everyone fatigue +3", **FIXED_ROLL_OF_2, ends={"injured": {"ann": False, "bea": True}}),
    case("S03 withstands only two more", [*star("ann", "S03"), ALL_HANDS], "everyone fatigue +4",
         **FIXED_ROLL_OF_2, ends={"injured": {"ann": True}}),
    case("S04 keeps her popularity", [*star("ann", "S04"), BEA], "everyone popularity +2", turns=5,
         ends={"popularity": {"ann": 2, "bea": 1}}),
    case("S05 survives a scoop", [*star("ann", "S05"), BEA, scoop("everyone graduates", 2)],
         turns=2, ends={"popularity": {"ann": 3}}),
    case("S05 does not survive two", [*star("ann", "S05"), scoop("everyone graduates", 2, 2)],
         turns=2, ends={"people": ""}),
    case("S05 does not stop other farewells", star("ann", "S05"), after="everyone graduates",
         ends={"people": ""}),
    case("S06 doubles her variety on a job alone",
         [*star("ann", "S06", variety=3), job(variety=6), single(variety=6)], after="draw 1 job",
         ends={"jobs_done": 1, "singles_done": 0, "variety": {"ann": 3}}),
    case("S06 does not in company", [*star("ann", "S06", variety=3), BEA, job(variety=4)],
         after="draw 1 job", ends={"jobs_failed": 1}),
    case("S07 lifts a trainee by one",
         [*star("ann", "S07"), trainee("tia"), job("easy", sing=1, dance=1), job("hard", sing=2)],
         "draw 1 trainee", "draw 2 jobs", trainee_assignments=2,
         ends={"jobs_done": 1, "jobs_failed": 1}),
    case("S07 does not from afar", [*star("ann", "S07"), trainee("tia"), job(sing=1)],
         f"draw 1 trainee; {BENCH_ANN}", "draw 1 job", ends={"jobs_failed": 1}),
    case("S08 adds her looks to the highest",
         [*star("ann", "S08", looks=1), member("bea", looks=2), job("easy", sing=3),
          job("hard", sing=4)],
         after="draw 2 jobs", ends={"jobs_done": 1, "jobs_failed": 1}),
    case("S09 doubles half of her spotlights", [*star("ann", "S09"), job(spotlight="sing")],
         after="draw 1 job", odds=[(1 / 2, {"popularity": {"ann": n}}) for n in (1, 2)]),
    case("S10 leaves half to a junior", [*star("ann", "S10"), BEA, NEXT_CHO],
         give("popularity", ann=3), "everyone [tag=ann] graduates", turn=2,
         ends={"popularity": {"bea": 0, "cho": 2}}),
    # Turn 1 ends a year, and turns 2 to 5 are the next.
    case("S11 cancels one penalty a year",
         [*star("ann", "S11"), job(penalty=2, copies=9), ALL_HANDS], A_JOB_EACH_TURN,
         "draw 2 jobs", by="idle", turns=6, starting_influence=20,
         ends={"influence": [18, 18, 16, 14, 12, 12], "fatigue": {"ann": 3}}),
    case("S12 copies a skill anew each turn",
         [*star("ann", "S12", sing=1), *star("bea", "S01", sing=1), single(sing=2)], turns=3,
         ends={"influence": [12, 15, 18]}),
]
# fmt: on

CASES = EVENT_CASES + SKILL_CASES
