import pytest

from cards.akb.effects import tree
from cards.akb.effects.parsing import parse_effect, parse_skill
from cards.akb.effects.terms import Command, Deck, Gauge, Moment, Pool, Selection, Span, Trait, Verb
from cards.akb.effects.tree import ApplyVerb, ChangeInfluence, ChangeTrait, Draw, Who
from cards.akb.effects.writing import write_effect, write_skill
from cards.effects.characters import normal_tag
from cards.effects.tree import Arithmetic, Operator, Relation, walk

GOLD = tree.TraitTest(Trait.RARITY, Relation.EQUAL, tree.NamedNumber("gold"))
NOTHING = tree.Do(Command.NOTHING)


@pytest.mark.parametrize(
    ("english", "chinese", "step"),
    [
        ("nothing", "无", NOTHING),
        ("draw 3 jobs", "抽外务3", Draw(Deck.JOBS, 3)),
        ("draw 1 trainee", "抽研究生1", Draw(Deck.TRAINEES, 1)),
        ("draw 2 members", "抽成员2", Draw(Deck.MEMBERS, 2)),
        ("influence +2", "影响力+2", ChangeInfluence(Operator.ADD, 2)),
        (
            "everyone popularity -1",
            "全体人气-1",
            ChangeTrait(Who(), Trait.POPULARITY, Operator.SUBTRACT, 1),
        ),
        (
            "random 2 fatigue +2",
            "随机2人疲劳+2",
            ChangeTrait(Who(Selection.RANDOM, 2), Trait.FATIGUE, Operator.ADD, 2),
        ),
        ("everyone graduates", "全体毕业", ApplyVerb(Who(), Verb.GRADUATE)),
        (
            "top 1 by popularity graduates",
            "人气最高1人毕业",
            ApplyVerb(Who(Selection.TOP, 1, Trait.POPULARITY), Verb.GRADUATE),
        ),
        (
            "bottom 2 by sing sing +1",
            "唱最低2人唱+1",
            ChangeTrait(Who(Selection.BOTTOM, 2, Trait.SING), Trait.SING, Operator.ADD, 1),
        ),
        (
            "chosen 1 [rarity=gold] upgrades",
            "自选1人[稀有度=金色]升级",
            ApplyVerb(Who(Selection.CHOSEN, 1, tests=(GOLD,)), Verb.UPGRADE),
        ),
    ],
)
def test_the_fixed_core(english, chinese, step):
    assert parse_effect(english) == parse_effect(chinese) == (step,)
    assert write_effect((step,), "en") == english
    assert write_effect((step,), "zh") == chinese


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("  DRAW  3 Job. ", "draw 3 jobs"),
        ("ｄｒａｗ　３　ｊｏｂｓ", "draw 3 jobs"),
        ("dr\u200baw 1\u200b0 jobs\ufeff", "draw 10 jobs"),
        ("抽 外务 3。", "draw 3 jobs"),
        ("抽取三张外务卡，保留两张", "draw 3 jobs keep 2"),
        ("draw 外务 3.0", "draw 3 jobs"),
        ("影響力−１；隨機２人疲勞＋１", "influence -1; random 2 fatigue +1"),
        (
            "影响力—1，全员人气×2、全体疲劳÷2",
            "influence -1; everyone popularity *2; everyone fatigue /2",
        ),
        (
            "自选1人【传奇、人气≥4、唱≤3】升级",
            "chosen 1 [rarity=gold, popularity>=4, sing<=3] upgrades",
        ),
        (
            "随机1人 graduates; top 1 by 人气 卒业",
            "random 1 graduates; top 1 by popularity graduates",
        ),
        ("influence +1\r\ndraw 2 jobs\n\n", "influence +1; draw 2 jobs"),
        ("influence +1 +\n2", "influence +(1+2)"),
        (
            "if turn > 3\n{\nnothing\n}\nelse\n{ draw 1 job }",
            "if turn>3 {nothing} else {draw 1 job}",
        ),
        (
            "掷d6{\n1~2：影响力+1\n3+：影响力+2\n}",
            "roll d6 { 1-2: influence +1 | 3-6: influence +2 }",
        ),
        ("draw 2 jobs\nkeep { job reward +1 }", "draw 2 jobs; keep { job reward +1 }"),
        (
            "influence x2; gain 2 influence; 失去1点影响力",
            "influence *2; influence +2; influence -1",
        ),
        ("a random member gains 2 popularity", "random 1 popularity +2"),
        ("random 2 trainees transfer", "random 2 among trainees transfers"),
        ("随机一名研究生移籍", "random 1 among trainees transfers"),
        ("所有研究生中人气最高的1人移籍", "top 1 by popularity among trainees transfers"),
        ("pick random 1; influence +her popularity", "pick random 1; influence +popularity of her"),
        ("from now on { at year end { nothing } }", "from now on { when year ends { nothing } }"),
        ("4回合内{回合结束时{无}}", "for 4 turns { when turn ends { nothing } }"),
        ("如果没有研究生，则{无}", "if not any all trainees { nothing }"),
        ("may { influence +1 }", "choose { influence +1 | nothing }"),
        (
            "this year { everyone injury roll -1 }",
            "this year { when anyone rolls for injury { injury roll -1 } }",
        ),
    ],
)
def test_ways_of_typing_the_same_effect(typed, clean):
    assert parse_effect(typed) == parse_effect(clean)


@pytest.mark.parametrize(
    ("short", "full"),
    [
        ("job limit -1", "when job is drawn { job limit -1 }"),
        ("single sing +3", "when single is set { single sing +3 }"),
        ("teammates dance +2", "when team is counted { team [not self] dance +2 }"),
        ("self injury roll +2", "when self rolls for injury { injury roll +2 }"),
        (
            "twice per year\nwhen a job fails { nothing }",
            "2 times a year when job fails { nothing }",
        ),
        ("每年限一次：當本人將要畢業時｛取消｝", "once a year when self would graduate { cancel }"),
    ],
)
def test_ways_of_typing_the_same_skill(short, full):
    assert parse_skill(short) == parse_skill(full)


def test_a_skill_may_be_empty():
    assert parse_skill("nothing") == parse_skill("无。") == ()
    assert write_skill((), "zh") == "无"


def test_arithmetic_has_the_usual_precedence():
    (step,) = parse_effect("influence = 9 - 2 - turn * 3")
    product = Arithmetic(Operator.MULTIPLY, tree.ReadGauge(Gauge.TURN), 3)
    assert step.amount == Arithmetic(
        Operator.SUBTRACT, Arithmetic(Operator.SUBTRACT, 9, 2), product
    )


def test_a_sum_over_people_ends_before_an_operator():
    (step,) = parse_effect("influence -popularity of random 2 / 2")
    people = tree.Sum(Trait.POPULARITY, Who(Selection.RANDOM, 2))
    assert step == ChangeInfluence(Operator.SUBTRACT, Arithmetic(Operator.DIVIDE, people, 2))


def test_not_binds_tighter_than_and_and_and_than_or():
    loose = parse_effect("if not turn=1 and turn=2 or (turn+1)=3 { nothing }")
    assert loose == parse_effect("if ((not turn=1) and turn=2) or (turn+1=3) { nothing }")


def test_short_forms_have_one_tree():
    pick, bench, lasting = parse_effect(
        "pick all people [not injured]; she is benched next turn; this turn { job sing +1 }"
    )
    assert pick.who.tests == (tree.TraitTest(Trait.INJURED, Relation.EQUAL, 0),)
    assert bench == tree.Bench(Who(pool=Pool.PICKED), 1, True)
    assert (lasting.span, lasting.turns) == (Span.TURNS, 1)
    assert lasting.triggers[0].moment is Moment.JOB_IS_DRAWN


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("全体[标签=Ａ队，未受伤]毕业", "a队"),
        ("全體[標籤=畢業]畢業", "畢業"),
        ("everyone [tag=team-4] graduates", "team-4"),
        ('everyone [tag=" Team K; {new} "] graduates', "team k; {new}"),
        ('everyone [tag=「say "hi"」] graduates', 'say "hi"'),
        ("如果事件带标签“规则”且回合数>1{无}", "规则"),
        ("influence +$Bonus_2*2", "bonus_2"),
        ("随机$n人毕业", "n"),
        ("影响力+$加成；无", "加成"),
        ("随机$“人数”人毕业", "人数"),
    ],
)
def test_where_a_tag_or_a_column_name_ends(text, name):
    block = parse_effect(text)
    names = [getattr(node, "tag", getattr(node, "name", None)) for node in walk(block)]
    assert list(filter(None, names)) == [name] == [normal_tag(name)]
    assert (
        parse_effect(write_effect(block, "en")) == block == parse_effect(write_effect(block, "zh"))
    )


def test_walking_goes_depth_first():
    block = parse_effect("choose { influence +d6 | random 1 [gold] graduates }; nothing")
    kinds = " ".join(type(node).__name__ for node in walk(block))
    assert kinds == "Choose ChangeInfluence Dice ApplyVerb Who TraitTest NamedNumber Do"
    assert list(walk(block[1])) == [NOTHING]


@pytest.mark.parametrize(
    ("short", "full"),
    [
        ("opponent influence -2", "opponent { influence -2 }"),
        ("Your opponent’s influence -2", "opponent { influence -2 }"),
        ("the opponent loses 2 influence", "opponent { influence -2 }"),
        ("opponent draws a trainee", "opponent { draw 1 trainee }"),
        ("對手影響力-2；影响力+2", "opponent { influence -2 }; influence +2"),
        ("对手随机1人人气-1", "opponent { random 1 popularity -1 }"),
        ("对手的全体成员疲劳+1，对手抽外务1", "对手{全体疲劳+1}；对手{抽外务1}"),
        ("对手选择{随机1人跳槽|无}", "opponent { choose { random 1 changes sides | nothing } }"),
        ("对手：{无}", "opponent { nothing }"),
        (
            "influence = opponent's influence + opponent's influence * players",
            "影响力=对手影响力+对手的影响力×玩家人数",
        ),
    ],
)
def test_the_opponents_short_forms(short, full):
    assert repr(parse_effect(short)) == repr(parse_effect(full))
