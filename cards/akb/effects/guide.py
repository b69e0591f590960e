"""A tour of the language by example, for the sheet in the designer's workbook."""

from cards.akb.effects.parsing import parse_effect, parse_skill
from cards.akb.effects.writing import write_effect, write_skill
from cards.translation import Language, phrase, say, speaking

# Each example is written in English, and the Chinese is made from its tree.
_EFFECTS = {
    phrase("Basic steps"): {
        "nothing": phrase("A card that does nothing must say so."),
        "influence +2": phrase("Change your influence. The signs are + - * / and =."),
        "draw 3 jobs": phrase("Draw jobs and settle them. Trainees and members can be drawn too."),
        "draw 2 trainees keep 1": phrase("See them all, and keep only some."),
        "influence +1; draw 1 job": phrase("Steps are joined by a semicolon or a line break."),
        "reveal events; reorder events": phrase("See the face-down events, and plan them anew."),
    },
    phrase("Choosing people"): {
        "everyone popularity +1": phrase("All members, the injured included, but no trainees."),
        "random 2 fatigue +1": phrase("Members at random. If there are too few, all of them."),
        "chosen 1 dance +1": phrase("The player chooses. Attribute changes last."),
        "up to 3 popularity +1": phrase("The player chooses, and may stop early."),
        "top 1 by popularity graduates": phrase("The highest in a trait. Ties go at random."),
        "bottom 1 by total transfers": phrase("She leaves the game, but does not graduate."),
        "random 1 among trainees sing +1": phrase("From trainees instead of members."),
        "all people popularity -1": phrase("Members and trainees together."),
        "chosen 1 [rarity=gold, popularity>=4] upgrades": phrase(
            "A filter narrows the choice. Every test in it must hold."
        ),
        "everyone [tag=captain, not injured] popularity +1": phrase(
            "Filters also test tags and markers."
        ),
        "pick random 1; she popularity +2; she must sing": phrase(
            "Pick first, and later steps can speak of the same person."
        ),
    },
    phrase("What happens to people"): {
        "random 1 is injured": phrase("It counts towards retirement, like any injury."),
        "chosen 1 [recovered] heals": phrase("She is as if never injured."),
        "top 1 by fatigue is benched next turn": phrase("She can take no assignment then."),
        "chosen 1 is benched for 2 turns": phrase("This turn and the next."),
        "chosen 1 among graduates guests": phrase("She comes back for one job this turn."),
    },
    phrase("Dice and amounts"): {
        "influence +d6": phrase("A die is rolled afresh each time."),
        "roll d6 { 1-2: influence -1 | 3-6: draw 2 jobs }": phrase(
            "A table. Every possible roll needs a row."
        ),
        "influence +count of everyone [era=next]": phrase("How many people there are."),
        "influence +popularity of all graduates / 2": phrase(
            "A trait added up over people. Division rounds down."
        ),
        "remember d6; influence +that; random 1 fatigue +that": phrase("Use one number twice."),
        "influence +$bonus": phrase(
            "This card's value in a column that you add, so that sweeps can vary it."
        ),
    },
    phrase("Conditions and choices"): {
        "if influence >= 30 { draw 2 jobs } else { draw 1 job }": phrase(
            "Braces hold the steps that belong together."
        ),
        "if season = winter and any member [injured] { influence -1 }": phrase(
            'Conditions are joined by "and", "or" and "not".'
        ),
        "choose { influence +1 | draw 1 trainee }": phrase("The player takes one option."),
        "may { pay 2 influence; draw 1 member }": phrase(
            "The player may decline, and must if she cannot pay."
        ),
        "each member [fatigue>0] { if d6 <= 2 { she is injured } }": phrase(
            "Once for each person, with a roll of her own."
        ),
        "repeat 2 { random 1 popularity +1 }": phrase("The same person may come up twice."),
    },
    phrase("Later and lasting"): {
        "pick chosen 1; in 2 turns { she graduates }": phrase("At the end of the turn after next."),
        "this turn { single sing +3 }": phrase("A rule for the rest of this turn."),
        "for 4 turns { job reward +1 }": phrase("A rule for four turns, counting this one."),
        "this year { job limit -1 }": phrase("A rule until winter ends."),
        "from now on { when year ends { influence +1 } }": phrase(
            "A rule for the rest of the game."
        ),
        "keep { when event would resolve { if event tagged scoop { may { cancel } } } }": phrase(
            "The player holds this card until she uses it."
        ),
    },
    phrase("Counting, assigning and moving cards"): {
        "draw 2 jobs; influence -times job fails this event": phrase(
            "How often a moment has come: in this event, turn, year or game, or last turn."
        ),
        "counter funds +1; if counter funds >= 3 { draw 1 member }": phrase(
            "A counter of any name. People can have them too."
        ),
        "assign chosen 4; if counted dance >= 20 { they popularity +1 }": phrase(
            "They work as on a job, with skills and fatigue."
        ),
        "put chosen 1 of top 3 events on the bottom; remove this card": phrase(
            "Any card can go on top, on the bottom, in hand, in the discards or out of the game."
        ),
        "until single ends { when influence would fall { change -1 } }": phrase(
            "A rule until a moment. This one makes each loss smaller."
        ),
    },
    phrase("With two players"): {
        "opponent { influence -2; random 1 popularity -1 }": phrase(
            "The opponent takes these steps as her own. In a solo game nothing happens."
        ),
        "if opponent's influence > influence { draw 1 trainee }": phrase(
            "In a solo game, the opponent's influence is 0."
        ),
        "opponent { chosen 1 among trainees changes sides }": phrase(
            "The opponent chooses one of her trainees, who comes over to you."
        ),
        "if players = 2 { opponent { influence -1 } } else { influence +1 }": phrase(
            "One card for both games. The players column keeps a card to one of them."
        ),
    },
}
_SKILLS = {
    "when single succeeds { if self is in team { influence +1 } }": phrase(
        "A skill says when it acts, and then what it does."
    ),
    "once a game when self would graduate { cancel }": phrase(
        "A limit of use: a turn, a year or a game."
    ),
    "once a year when penalty is due { may { cancel } }": phrase(
        "A use is spent only if something is done."
    ),
    "when anyone [trainee] joins { she popularity +1 }": phrase(
        "A moment that happens to one person, whom the steps can speak of."
    ),
    "when self takes the spotlight { self popularity +1 }": phrase(
        "After a job gives her popularity."
    ),
    "when self would tire { cancel }": phrase("Work gives her no fatigue."),
    "when self would fade { cancel }": phrase("She keeps her popularity at the year end."),
    "self injury roll +2": phrase("She is less likely to be injured."),
    "teammates dance +1": phrase("Changes the sums of any team that she is in."),
    "self has wild looks": phrase("Her looks are wild even if they are not the highest."),
    "when turn starts { chosen 1 [red, not self] lends her skill }": phrase(
        "She borrows a skill for the turn."
    ),
}


def guide(language: Language) -> list[tuple[str, str, str]]:
    """Rows of section, example and meaning. The last section holds skills, and the rest effects."""
    with speaking(language):
        rows = [
            (say(section), write_effect(parse_effect(example), language), say(meaning))
            for section, examples in _EFFECTS.items()
            for example, meaning in examples.items()
        ]
        section = say("Hall-of-fame skills")
        return rows + [
            (section, write_skill(parse_skill(example), language), say(meaning))
            for example, meaning in _SKILLS.items()
        ]
