"""In each text, `^` stands just before the character at which the fault is reported."""

import pytest

from cards import limits
from cards.akb.effects import tree
from cards.akb.effects.checking import check_effect, check_skill
from cards.akb.effects.parsing import parse_effect, parse_skill
from cards.akb.effects.terms import Command, Moment, Selection, Verb
from cards.effects.errors import EffectError
from cards.effects.tree import Operator
from cards.translation import speaking

EFFECTS = [
    # Grammar
    ("^", "needs a step"),
    ("influence +1 ^draw 1 job", '";"'),
    ("influence +1^}", "belongs to no"),
    ("may { influence +1^", 'needs "}"'),
    ("may { ^}", "a step"),
    ("if turn > 1 ^influence +1", "brace"),
    ("chosen 1 popularity ^2", "a sign"),
    ("影\u200b响力^2", "a sign"),
    ("^popularity +1", "to whom"),
    ("^成员毕业", "cannot be read"),
    ("top 1 ^graduates", "rank by"),
    ("influence +^1.5", "whole numbers"),
    ("influence +1,^000", "a step"),
    ("influence +2\n^-1", "a step"),
    ("influence -1^+2", "first sign"),
    ("everyone popularity -d6^+1", "first sign"),
    ("influence *3^/2", "first sign"),
    ("影响力—^—1", "Two signs"),
    ("everyone [sing > dance^] graduates", "whose"),
    ("如果^全体的人气>3{无}", "each person"),
    ("if everyone ^is injured { nothing }", "a trait"),
    ("everyone [gold ^or purple] graduates", '"or"'),
    ("全体[稀有度=金色、^紫色]毕业", "both"),
    ("如果事件带标签^文春且回合数>1{无}", "tag ends"),
    ('everyone [tag=^"a] graduates', "never closed"),
    ('everyone [^tag=""] graduates', "blank"),
    ("everyone [tag^>a] graduates", "tested with"),
    ("influence +^$ bonus", "header"),
    ("everyone is benched^", "how long"),
    ("^when year ends { influence +1 }", "how long it lasts"),
    ("this turn { ^influence +1 }", "a trigger"),
    ("抽1^-2张外务", "a range"),
    ("influence +1 ^- 3", "a range"),
    ("全体[人气=3^-5]人气+1", "a range"),
    ("如果回合数=10^—20{影响力+1}", "a range"),
    ("影响力-1^/2", "a fraction"),
    ("everyone popularity *(3^/2)", "a fraction"),
    ("失去^-2影响力", "to gain"),
    ("random 1 loses ^-1 popularity", "to gain"),
    ("本回合{^外务惩罚=-1}", "below 0"),
    ("this turn { ^job limit = 0 }", "below 1"),
    ("^next turn draw 1 job", "next turn"),
    ("随机^研究生人气+1", "how many"),
    # What a word stands for
    ("^she graduates", "picked"),
    ("may { pick random 1; she heals }; ^she graduates", "picked"),
    ("everyone [^picked] graduates", "picked"),
    ("this year { when ^she joins { nothing } }", "picked"),
    ("^self graduates", "owner"),
    ("everyone [^not self] graduates", "owner"),
    ("^random 1 lends her skill", "Only a skill"),
    ("influence +^that", "no number"),
    ("roll d6 { 1-6: nothing }; influence +^that", "no number"),
    ("^team popularity +1", "never a team"),
    ("influence +^job reward", "No job"),
    ("if ^on the single { nothing }", "single is never"),
    ("in 1 turn { if ^event tagged a { nothing } }", "No event"),
    ("draw 1 job; ^pick random 1", "Nothing follows"),
    ("may { ^remember d6 }; nothing", "Nothing follows"),
    # The opponent
    ("pick random 1; opponent { ^she graduates }", "picked"),
    ("opponent { pick random 1; she heals }; ^she graduates", "picked"),
    ("opponent { ^keep { job sing +1 } }", 'inside "opponent"'),
    ("opponent { ^reveal events }", 'inside "opponent"'),
    ("对手{可以{^重排事件}}", 'inside "opponent"'),
    ("this turn { when penalty is due { opponent { ^cancel } } }", 'inside "opponent"'),
    ("this turn { when job is drawn { opponent { ^job reward +1 } } }", 'inside "opponent"'),
    ("this turn { when anyone rolls for injury { opponent ^injury roll +1 } }", "cannot stand"),
    ("this turn { when job fails { opponent { influence +^job reward } } }", "no job"),
    ("this turn { when job fails { opponent { if ^job tagged a { nothing } } } }", "no job"),
    ("this turn { when single fails { opponent { ^team heals } } }", "no team"),
    ("this turn { when job fails { opponent { ^draw 1 job } } }", "Jobs can only"),
    ("this turn { when team is counted { ^opponent { everyone sing +1 } } }", "team's count"),
    ("^all graduates change sides", "does nothing"),
    ("opponent's influence = ^opponent's influence - 2", "yours or the opponent's"),
    ("^对手影响力-全体的人数", "yours or the opponent's"),
    ("opponent influence -2, ^draw 1 trainee", "yours or the opponent's"),
    ("^对手影响力-2，抽研究生1", "two readings"),
    ("opponent^", "a step"),
    ("^对手：影响力-2；抽研究生1", "two readings"),
    # Where a step may stand
    ("^cancel", "nothing to cancel"),
    ("^job reward +1", "job is drawn"),
    ("^single sing +1", "single is set"),
    ("^injury roll +1", "rolls for injury"),
    ("^everyone has wild looks", "team is counted"),
    ("in 1 turn { ^draw 1 event }", "Events can only"),
    ("^draw 2 events keep 1", "not kept"),
    ("in 1 turn { ^remove this card }", "Only an event"),
    ("^put the job on top", "when it is drawn"),
    ("^put top 1 member in the discards", "no discards"),
    ("put chosen 1 ^in hand", "no hand"),
    ("put ^jobs in hand on top", "Only events"),
    ("put top 3 jobs [^gold] on top", "tags"),
    ("put top 3 events^", "a place"),
    ("^put events in hand in hand", "there already"),
    ("^put chosen 2 of top 3 events on top in any order", "whole pile"),
    ("^look at events in the deck", "top or the bottom"),
    ("^replace it", "replaced"),
    ("counter ^+1", "name of a counter"),
    ("put top 3 ^evnets on top", "cards such as"),
    ("^change -1", "No gain or loss"),
    ("this turn { when influence would fall { if ^caused by rest { cancel } } }", "never causes"),
    ("^top 1 by rank popularity +1", "first place"),
    ("influence +^tokyo", "A level"),
    ("if level = ^gold { nothing }", "own kind"),
    ("influence +times job fails^", "when to count"),
    ("influence +times ^anyone [gold] joins this turn", "without a filter"),
    ("^until team is counted { job reward +1 }", "waited for"),
    ("influence +^counted dance", "Nobody has been assigned"),
    ("this turn { when job fails { ^assign chosen 1 } }", "assign people"),
    ("from now on { ^when game starts { nothing } }", "already begun"),
    ("in 1 turn { ^draw 1 job }", "Jobs can only"),
    ("^draw 1 job keep 2", "keeps more"),
    ("^pay 1 influence", "open an option"),
    ("may { nothing; ^pay 1 influence }", "open an option"),
    ("may { pay ^d6 influence }", "Dice"),
    ("may { pay count of ^random 1 influence }", "Dice"),
    ("may { ^pay -1 influence }", "below 0"),
    ("repeat 2 { ^keep { job sing +1 } }", "can be kept"),
    ("each member { ^keep { job sing +1 } }", "can be kept"),
    ("in 1 turn { ^keep { job sing +1 } }", "can be kept"),
    ("keep { job sing +1 }; ^keep { job act +1 }", "only once"),
    ("this turn { ^when turn starts { nothing } }", "already begun"),
    ("in 1 turn { ^in 0 turns { nothing } }", "already begun"),
    ("^choose { influence +1\ndraw 1 job }", "2 to 16"),
    # People and amounts
    ("influence +sing of ^chosen 1", "cannot choose"),
    ("if any ^up to 1 { nothing }", "cannot choose"),
    ("everyone [sing > sing of ^chosen 1] heals", "cannot choose"),
    ("^everyone seniority +1", "can be changed"),
    ("^all trainees graduate", "does nothing"),
    ("^all trainees fatigue +1", "does nothing"),
    ("^all graduates popularity +1", "does nothing"),
    ("^chosen 1 guests", "does nothing"),
    ("influence +^injured of everyone", "flag"),
    ("^top 1 by injured heals", "flag"),
    ("everyone [era=^gold] heals", "own kind"),
    ("if season = ^next { nothing }", "own kind"),
    ("influence +^gold", "own kind"),
    ("^influence /0", "divides by 0"),
    ("influence +turn^/0", "divides by 0"),
    # Tables
    ("roll d6 { 1-3: nothing | ^3-6: nothing }", "Two rows hold 3"),
    ("roll turn { ^3-1: nothing }", "backwards"),
    ("^roll d6 { 1-2: nothing | 4-6: nothing }", "roll of 3"),
    ("^roll d6 { 1-5: nothing }", "roll of 6"),
    ("roll 2d6 { ^1: nothing | 2-12: nothing }", "only roll 2 to 12"),
    # Limits
    ("influence +^1000001", "at most 1000000"),
    ("influence +^21d6", "1 to 20 dice"),
    ("influence +^d0", "sides"),
    ("influence +^d1001", "sides"),
    ("^draw 257 jobs", "At most 256"),
    ("^choose {" + "nothing|" * limits.OPTIONS + "nothing}", "2 to 16"),
    ("may{" * limits.EFFECT_NESTING + "may^{", "nest"),
    (" " * limits.EFFECT_CHARACTERS + "^无", "2000 characters"),
    ("^" + "无；" * 400, "2000 characters"),
]
SKILLS = [
    ("when turn starts { opponent { ^self heals } }", 'no "self"'),
    ("when turn starts { opponent { ^she heals } }", "picked"),
    ("when turn starts { opponent { opponent { everyone [^not self] heals } } }", 'no "self"'),
    ("when turn starts { opponent { this turn { when ^self joins { nothing } } } }", 'no "self"'),
    ("^influence +1", "a trigger"),
    ("^self popularity +1", "a trigger"),
    ("once a turn ^self sing +1", "a trigger"),
    ("^random 1 injury roll +1", "A moment happens"),
    ("when self graduates { ^cancel }", "nothing to cancel"),
    ("when penalty is due { in 1 turn { ^cancel } }", "nothing to cancel"),
    ("when penalty is due { this year { when job fails { ^cancel } } }", "nothing to cancel"),
    ("when job is drawn { ^single sing +1 }", "single is set"),
    ("when single is set { ^job sing +1 }", "job is drawn"),
    ("when job succeeds { influence +^single reward }", "single is never"),
    ("when job is drawn { if self ^is in team { nothing } }", "never a team"),
    ("^single limit -1", "no head limit"),
    ("when single fails { influence -^single penalty }", "no penalty"),
    ("when turn ends { ^draw 1 job }", "Jobs can only"),
    ("when turn starts { ^keep { job sing +1 } }", "can be kept"),
    ("when anyone [sing > ^d6] joins { nothing }", "Dice"),
    ("^once a turn when team is counted { self sing +1 }", "limit of use"),
    ("self sing +^d6", "Dice"),
    ("^chosen 1 sing +1", "cannot be asked"),
    ("when team is counted { each team { if turn>1 { ^she fatigue +1 } } }", "only attributes"),
    ("when team is counted { if any ^random 1 { nothing } }", "Dice"),
    ("when team is counted { ^may { self sing +1 } }", "only attributes"),
]


def refusal(parse, text, language="en"):
    with speaking(language), pytest.raises(EffectError) as caught:
        parse(text)
    return caught.value


@pytest.mark.parametrize(
    ("parse", "marked", "cause"),
    [(parse_effect, *case) for case in EFFECTS] + [(parse_skill, *case) for case in SKILLS],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_a_fault_is_refused_at_its_column(parse, marked, cause):
    text = marked.replace("^", "")
    error = refusal(parse, text)
    assert cause in error.cause
    assert error.column == marked.index("^") + 1
    assert refusal(parse, text, "zh").cause != error.cause


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("influnce +1", "influence"),
        ("everyone popularty +1", "popularity"),
        ("random 1 gradates", "graduates"),
        ("everyone [rarity=glod] upgrades", "gold"),
        ("this year { when job succeds { nothing } }", "job succeeds"),
        ("影向力+1", "影响力"),
        ("全体人汽+1", "人气"),
        ("所有成员各获得1级人汽", "人气"),
    ],
)
def test_a_near_miss_is_named(text, meant):
    assert refusal(parse_effect, text).suggestion == f'Did you mean "{meant}"?'


@pytest.mark.parametrize(
    "text",
    [
        *("全体移除", "随机1人移动", "全体升格", "全体受罚", "全体人数+1", "全体休假", "全体创业"),
        *("然后", "二选一", "以后{影响力+1}", "随意1人毕业", "影响力+1；取得", "全体[银色]毕业"),
        *("remove that card", "discard this card", "last year { job reward +1 }", "play 2"),
        *("random 1 degrades", "random 1 is uninjured", "random 1 steals", "random 1 deals"),
        "this year { when job stalls { nothing } }",
        "this year { when anyone would retire { nothing } }",
    ],
)
def test_another_word_is_not_taken_for_a_slip(text):
    assert "Did you mean" not in refusal(parse_effect, text).suggestion


@pytest.mark.parametrize(
    "text",
    [
        "influence +1" + "+1" * 900,
        "if " + "not " * 400 + "turn=1 {nothing}",
        "if turn=1" + " or turn=1" * 150 + "{nothing}",
        "若一=一{无}" + "否则若一=一{无}" * 200,
        "influence +" + "count of top " * 140,
        "随机" * 900,
    ],
    ids=range(6),
)
def test_a_long_chain_is_refused_before_the_stack_runs_out(text):
    assert "nest" in refusal(parse_effect, text).cause


def test_the_limits_themselves_are_allowed():
    depth = limits.EFFECT_NESTING
    assert parse_effect("may{" * depth + "influence +1000000" + "}" * depth)
    assert parse_effect("influence +20d1000".ljust(limits.EFFECT_CHARACTERS))


def test_trees_that_were_never_typed_are_checked_too():
    deep = 1
    for _ in range(5_000):
        deep = tree.Arithmetic(Operator.ADD, deep, 1)
    assert "nest" in refusal(check_effect, (tree.ChangeInfluence(Operator.ADD, deep),)).cause
    assert "cancel" in refusal(check_effect, (tree.Do(Command.CANCEL),)).cause
    unranked = tree.ApplyVerb(tree.Who(Selection.TOP, 1), Verb.HEAL)
    assert "cannot be written" in refusal(check_effect, (unranked,)).cause
    no_subject = tree.Trigger(Moment.JOINS, (tree.Do(Command.NOTHING),))
    assert "cannot be written" in refusal(check_skill, (no_subject,)).cause


def test_a_column_name_that_swallows_keywords_is_pointed_out():
    assert "quotation marks" in refusal(parse_effect, "随机$人数人毕业").suggestion
